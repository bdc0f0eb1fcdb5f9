import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCourse } from "../../src/course/read.ts";
import { courseOf, filesOf, problemsOf, topicOf } from "./courses.ts";

const TOPIC = `---
title: Cardinality
---

## Definition: How many on each side {#how-many format=text minutes=3}
Prose, $x^2$. <!-- a note -->

## Exercise: Read a diagram
The relationship is:

- [ ] one-to-many
  > That counts from one side only.
- [x] many-to-many

Hint: Count from each side in turn.
Hint: How many courses can one learner take?
  Answer: many
Solution: Both sides can have many.

## Check {#tables}
| a |
|---|
| 1 |
Answer: 3
Answer: three
`;

describe("a topic", () => {
  test("has pages, exercises and checks", () => {
    const { title, tasks, checks } = topicOf(TOPIC);
    expect(title).toBe("Cardinality");
    expect(tasks).toMatchObject([
      { id: "t/how-many", kind: "definition", minutes: 3, text: "Prose, $x^2$.", questions: [] },
      { id: "t/read-a-diagram", kind: "exercise", format: "text", minutes: 1, text: "" },
    ]);
    expect(tasks[1]!.questions).toMatchObject([
      {
        id: "t/read-a-diagram",
        text: "The relationship is:",
        key: {
          select: "one",
          options: [
            { text: "one-to-many", right: false, feedback: "That counts from one side only." },
            { text: "many-to-many", right: true },
          ],
        },
        hints: [{ text: "Count from each side in turn." }, { key: { accepted: ["many"] } }],
        solution: "Both sides can have many.",
      },
    ]);
    expect(checks).toMatchObject([{ id: "t/tables", text: "| a |\n|---|\n| 1 |", key: { accepted: ["3", "three"] } }]);
  });

  test.each<[string, string | Uint8Array]>([
    ["a byte order mark and CRLF", `\uFEFF${TOPIC.replaceAll("\n", "\r\n")}`],
    ["CR", TOPIC.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\uFEFF${TOPIC}`, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(`\uFEFF${TOPIC}`, "utf16le").swap16()],
    [
      "capitals",
      TOPIC.replace(/Definition|Exercise|Check|Hint|Answer|Solution|\[x\]|format=text/g, (word) => word.toUpperCase()),
    ],
    [
      "loose spacing",
      TOPIC.replace(/## (\w+):?/g, " ##  $1 :  ")
        .replace(/(Hint|Answer): /g, "$1\u00a0:\t")
        .replace("[x]", "[ x ]"),
    ],
    [
      "tight spacing",
      TOPIC.replaceAll("## ", "##")
        .replace(/(Hint|Answer|Exercise): /g, "$1:")
        .replace("[ ]", "[]"),
    ],
    [
      "bold markers",
      TOPIC.replace("Answer: 3", "**Answer: 3**").replace(/Hint:/g, "**Hint:**").replace("Solution:", "__Solution__:"),
    ],
    ["tabs and other bullets", TOPIC.replaceAll("\n  ", "\n\t").replaceAll("- [", "* [")],
    ["quoted attributes", TOPIC.replace("format=text minutes=3", `format="text", minutes = '3'`)],
    ["rules between sections", TOPIC.replace("## Check", "---\n\n## Check")],
    ["trailing spaces", TOPIC.replaceAll("\n", " \n")],
    ["blank lines first", `\n\n${TOPIC}`],
  ])("reads the same with %s", (_, text) => {
    expect(topicOf(text)).toEqual(topicOf(TOPIC));
  });

  test("hints and solutions run on, and a hint can have choices", () => {
    const { hints, solution, key } = topicOf(
      "## Check\nQ\n- [x] $1$\n- [x] b\n  more\n- [ ] c\nHint: One\n\n  - a\n    - b\n\n  - [x] yes\n    > Good\n  - [ ] no\nSolution:\n\n```\nAnswer: 4\n```\n\nEnd",
    ).checks[0]!;
    expect(key).toMatchObject({ select: "many", options: [{ text: "$1$" }, { text: "b\nmore" }, { text: "c" }] });
    expect(hints).toMatchObject([
      { text: "One\n\n- a\n  - b", key: { options: [{ feedback: "Good" }, { text: "no" }] } },
    ]);
    expect(solution).toBe("```\nAnswer: 4\n```\n\nEnd");
  });

  test("steps share the prose above them, and credit is the task's", () => {
    const [task] = topicOf(
      "## Exercise\nShared\n### Step\nA\nAnswer: 1\n### Step: Two {#b}\nB\nAnswer: 2\nCredit: CC BY",
    ).tasks;
    expect(task).toMatchObject({ text: "Shared", credit: "CC BY", minutes: 2 });
    expect(task!.questions.map(({ id }) => id)).toEqual(["t/exercise-1/step-1", "t/exercise-1/b"]);
  });

  test("ids come from titles in any script, or from the kind", () => {
    const text =
      "# Top\nOpening\n## Example: Дроби и числа\na\n## 分数\nb\n## Example: ?!\nc\n## Checking हिंदी\nd\n## Exercise\ne\n## Lab\nf";
    const topic = topicOf(text, { "course.yaml": "title: T\nkinds: [Lab]" });
    expect(topic.title).toBe("Top");
    expect(topic.tasks.map(({ id }) => id)).toEqual(
      ["page-1", "дроби-и-числа", "分数", "example-2", "checking-हिंदी", "exercise-1", "lab-1"].map(
        (name) => `t/${name}`,
      ),
    );
  });

  test("escaped markers, fences and comments hold no keys", () => {
    const [page] = topicOf(
      "## Example\n\\Answer: 3\n<!--\nAnswer: 4\n## Check\n-->\n`<!-- kept -->`\n~~~\n## Check\n~~~",
    ).tasks;
    expect(page!.text).toBe("Answer: 3\n`<!-- kept -->`\n~~~\n## Check\n~~~");
  });

  test("a key in an example is asked, with a warning", () => {
    const text = "## Example\nQ\nAnswer: 42";
    expect(topicOf(text).tasks[0]).toMatchObject({ text: "", questions: [{ text: "Q", key: { accepted: ["42"] } }] });
    expect(problemsOf({ "t.md": text })).toMatchObject([{ line: 3, severity: "warning" }]);
  });

  test("figures set the format, and only those in use are stored", () => {
    const course = courseOf({
      "a/t.md": "## A\n![a](../m/a%20b.PNG)\n## B\n![b](<c d.mp4>)\n## C\n`![c](no.png)`",
      "m/a b.PNG": "1",
      "a/c d.mp4": "2",
      "x.png": "3",
    });
    expect(course.topics[0]!.tasks.map(({ format }) => format)).toEqual(["image", "video", "text"]);
    expect(course.media).toEqual({
      "m/a b.PNG": "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b.png",
      "a/c d.mp4": expect.stringMatching(/^[\da-f]{64}\.mp4$/),
    });
  });
});

test("folders make the tree, in natural order, and can be required", () => {
  const course = courseOf({
    "course.yaml": "title: 007\nteaching: {guess: 0.2, slip: 0.1}",
    "10-last.md": "---\nrequires: basics\nteaching:\n  policy: Fixed\n  slip: 0.3\n---\nx",
    "2-basics/index.md": "---\ntitle: The basics\n---\nStart here.",
    "2-basics/10-deep/constructor.md": "x",
    "2-basics/9-3d.md": "---\nid: __proto__\nrequires:\n---\nx",
    "README.md": "Answer: 1",
    ".git/a.md": "Answer: 1",
  });
  expect(course.title).toBe("007");
  expect(course.folders).toEqual([
    { id: "basics", title: "The basics", description: "Start here." },
    { id: "basics/deep", title: "Deep", description: "", parent: "basics" },
  ]);
  expect(course.topics.map(({ id }) => id)).toEqual(["__proto__", "constructor", "last"]);
  expect(course.topics[2]).toMatchObject({
    requires: ["__proto__", "constructor"],
    teaching: { policy: "fixed", guess: 0.2, slip: 0.3 },
  });
});

test("whatever surrounds it, a marked secret is reported or kept out of the prose", () => {
  const line = fc.constantFrom(
    ...[
      "## Check",
      "## Exercise",
      "## Definition",
      "## Other",
      "### Step",
      "### Sub",
      "",
      "text",
      "| a |",
      "- item",
      "> quote",
      "<!--",
      "-->",
    ],
    ...[
      "Answer: SECRET",
      "  Answer: SECRET",
      "Hint: SECRET",
      "Solution: SECRET",
      "- [x] a",
      "- [ ] b",
      "Credit: c",
      "$$",
      "---",
    ],
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 9 }), (lines) => {
      const { course, problems } = readCourse(filesOf({ "t.md": lines.join("\n") }));
      const { tasks, checks } = course.topics[0]!;
      const shown = [...tasks, ...tasks.flatMap((task) => task.questions), ...checks].map(({ text }) => text).join();
      return !shown.includes("SECRET") || problems.some(({ severity }) => severity === "error");
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("any settings give problems with a line, and never a crash", () => {
  const piece = fc.constantFrom(
    "title",
    "teaching",
    "intake",
    "id",
    "guess",
    "__proto__",
    "kinds",
    ": ",
    "\n",
    "  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    "*a",
    "&a ",
    "? ",
    "!!int ",
    "x",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) =>
      problemsOf({ "course.yaml": pieces.join(""), "t.md": "x" }).every(({ line }) => line >= 1),
    ),
    { seed: 1, numRuns: 3000 },
  );
});
