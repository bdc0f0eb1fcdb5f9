import fc from "fast-check";
import { expect, test } from "vitest";
import type { Course } from "../../src/course/course.ts";
import { matchVersion } from "../../src/course/match.ts";
import { courseOf } from "./courses.ts";

const drill = (numbers: number[], heading = "## Check"): string =>
  numbers
    .map((number) => `${heading}\nSolve the equation $x + 1 = ${number + 1}$ for $x$.\nAnswer: ${number}\n`)
    .join("");
const drills = (numbers: number[]): Course => courseOf({ "t.md": drill(numbers) });
const checkIds = (course: Course): string[] => course.topics[0]!.checks.map(({ id }) => id);
const PAGE = "A key is a set of attributes that tells each entity from all of the others.";

test("content wins over an ordinal, and a new question never takes an old id", () => {
  expect(checkIds(matchVersion(drills([1, 2, 3]), drills([9, 3, 1, 8])))).toEqual([
    expect.stringMatching(/^t\/check-1-\w{8}$/),
    "t/check-3",
    "t/check-1",
    "t/check-4",
  ]);
});

test("a corrected typo or key keeps the id, also after a deletion", () => {
  const next = courseOf({
    "t.md": drill([2]).replace("Solve", "Now solve") + drill([3]).replace("Answer: 3", "Answer: 4"),
  });
  expect(checkIds(matchVersion(drills([1, 2, 3]), next))).toEqual(["t/check-2", "t/check-3"]);
});

test("a name wins over content", () => {
  const version = (text: string): Course => courseOf({ "t.md": `## Check {#a}\n${text}\nAnswer: 1` });
  expect(checkIds(matchVersion(version("One thing"), version("Quite another")))).toEqual(["t/a"]);
});

test("a renamed file and heading keep their ids, in later versions too", () => {
  const version = (name: string, title: string, page: string, steps: number[]): Course =>
    courseOf({
      [`1-${name}.md`]: `## Definition: ${title}\n${page}\n## Exercise: ${title} drill\n${drill(steps, "### Step")}${drill([7], "## Exercise")}`,
      "2-after.md": `---\nrequires: [${name}]\n---\nMore.`,
    });
  const second = matchVersion(
    version("keys", "Key", PAGE, [1, 2, 3]),
    version("ids", "Identifier", `${PAGE}!`, [2, 3]),
  );
  const third = matchVersion(second, version("ids", "Identifier", "Wholly rewritten.", [3, 2]));
  expect(second.topics[1]!.requires).toEqual(["keys"]);
  expect(third.topics[0]).toMatchObject({
    id: "keys",
    file: "1-ids.md",
    tasks: [
      { id: "keys/key", topic: "keys", title: "Identifier" },
      {
        id: "keys/key-drill",
        questions: [{ id: "keys/key-drill/step-3", topic: "keys" }, { id: "keys/key-drill/step-2" }],
      },
      { id: "keys/exercise-2", questions: [{ id: "keys/exercise-2" }] },
    ],
  });
});

test("through any edits, ids stay distinct and follow their questions", () => {
  const numbers = fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 1 });
  fc.assert(
    fc.property(fc.array(numbers, { minLength: 2, maxLength: 4 }), ([first, ...later]) => {
      let [before, old] = [first!, drills(first!)];
      for (const after of later) {
        const next = matchVersion(old, drills(after));
        const [oldIds, ids] = [checkIds(old), checkIds(next)];
        expect(new Set(ids).size).toBe(after.length);
        for (const [at, number] of after.entries())
          if (before.includes(number)) expect(ids[at]).toBe(oldIds[before.indexOf(number)]);
        expect(matchVersion(next, drills(after))).toEqual(next);
        [before, old] = [after, next];
      }
    }),
    { seed: 1 },
  );
});

test("a task that moves keeps its id, which its old place cannot take again", () => {
  const cats = "## Exercise {#legs}\nHow many legs has a cat?\nAnswer: 4\n";
  const [a, b] = ["## Pets\nOn pets.\n", "## Farms {#farms}\nOn farms.\n"];
  const moved = { "a.md": a, "b.md": `${b}${cats}## More {after=legs}\nMore.` };
  const refilled = { ...moved, "a.md": `${a}## Legs\nSpiders have eight.` };
  const last = [{ "a.md": a + cats, "b.md": b }, moved, refilled].map((texts) => courseOf(texts)).reduce(matchVersion);
  const [first, second] = last.topics.map(({ tasks }) => tasks);
  expect(second![1]).toMatchObject({ id: "a/legs", topic: "b", questions: [{ id: "a/legs", topic: "b" }] });
  expect(second![2]!.after).toEqual(["a/legs"]);
  expect(first![1]!.id).toMatch(/^a\/legs-/);
});
