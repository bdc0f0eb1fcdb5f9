import { describe, expect, test } from "vitest";
import { paragraphs } from "../../src/formats/oatutor/prose.ts";
import { jointTitle, skillTitle } from "../../src/formats/oatutor/titles.ts";
import { type Files, importAndLoad, importStep, png, problem } from "./fixture.ts";

const tex = String.raw;

test.each([
  ["inline maths", "Add $$x+1$$ and $$ 2 $$.", "Add $x+1$ and $2$."],
  ["line breaks", tex`So\nnext $$a \neq b$$`, `So\n\n${tex`next $a \neq b$`}`],
  ["money", tex`$4 or $$\$3, 100.50$$, so $$I=\$3, 100$$`, tex`\$4 or \$3,100.50, so $I=\$3{,}100$`],
  ["Markdown's signs", "a*b*c _d_ <b> `e`", "a\\*b\\*c \\_d\\_ \\<b> \\`e\\`"],
  ["a number that is no list", "1. Begin", tex`1\. Begin`],
  ["a sign that is no quotation", ">", tex`\>`],
  ["typed working", "2*3x=6-->x=1", "2×3x=6 → x=1"],
  ["a blank", "$$3$$ $$___$$ $$4$$", tex`$3$ \_\_\_ $4$`],
  ["a blank between numbers", "-1_-2", tex`-1 \_\_\_ -2`],
  ["words as maths", tex`$$x-axis$$, $$1$$ $$\frac{yard}{3}$$ feet`, "x-axis, $1$ yard/3 feet"],
  ["words in maths", "$$area=base height$$, $$V=abc$$", tex`$\text{area}=\text{base}\cdot\text{height}$, $V=abc$`],
  ["quotes in maths", '$$"x=1"$$', '"$x=1$"'],
  ["a product that looks like a mixed number", tex`$$8\frac{3}{4}$$`, tex`$8\cdot\frac{3}{4}$`],
  ["a number as an operator", tex`$$\operatorname{0.2}\left(x\right)$$`, tex`$0.2\left(x\right)$`],
  ["a percent sign, which would start a comment", "$$5%+1$$", tex`$5\%+1$`],
  ["an unmatched bracket", tex`$$\left(x+1$$`, "$(x+1$"],
  ["LaTeX beyond repair", tex`$$\nosuch{x}$$`, "`\\nosuch{x}`"],
  ["formulas that touch", "$$a$$$$b$$2", "$a$ $b$ 2"],
  ["control characters", "Add\b\u200b:", "Add:"],
  ["a figure that is not closed", tex`See\n##f1.gif`, "See\n\n[f1.gif]"],
])("prose: %s", (_, source, markdown) => {
  expect(paragraphs(source, (name) => `[${name}]`).join("\n\n")).toBe(markdown);
});

describe("keys", () => {
  test.each([
    [tex`$$\frac{-2}{9}$$`, "Divide.", ["-2/9"]],
    [tex`$$x=\frac{1}{3}$$`, "Solve.", [tex`$x=\frac{1}{3}$`]],
    ["5k", "Simplify.", ["$5k$"]],
    ["$$undefined$$", "What is the slope?", ["undefined"]],
    ["$1,204.50", "What does it cost?", ["1204.50"]],
    ["120,450", "How many people came?", ["120450"]],
    ["120,450", "How many adults and how many children came?", ["120, 450"]],
    ["3,8", "Their sum is 11. Find the numbers.", ["3, 8", "8, 3"]],
  ])("%s, for “%s”", async (answer, stepTitle, accepted) => {
    expect((await importStep({ stepAnswer: [answer], stepTitle })).key).toEqual({ type: "typed", accepted });
  });

  test.each([
    ["listed twice", ["$$2$$", "$$3$$", "$$2$$"], "$$2$$", ["✓$2$", "$3$"]],
    ["the same money", ["$1,500", tex`$$\$1500.00$$`, "$15"], "$1,500", [tex`✓\$1500.00`, tex`\$15`]],
    ["joined by a capital I", ["$$2x>1$$", "$$2x<1I2 x>1$$"], "$$2x>1$$", ["$2x<1$", "✓$2x>1$"]],
    ["joined, without the answer", ["$$(1,2)$$", "$$(0,1)I(0,2)$$"], "$$(1,2)$$", ["$(0,1)$", "$(0,2)$", "✓$(1,2)$"]],
    ["with a variable I", ["$$V=RIt$$", "$$V=IR$$"], "$$V=IR$$", ["$V=RIt$", "✓$V=IR$"]],
  ])("choices %s", async (_, choices, answer, shown) => {
    const { key } = await importStep({ problemType: "MultipleChoice", choices, stepAnswer: [answer] });
    expect(key.type === "choice" && key.options.map(({ right, text }) => (right ? "✓" : "") + text)).toEqual(shown);
  });
});

test("hints follow their dependencies, and nested ones their parent", async () => {
  const scaffold = { type: "scaffold", problemType: "TextBox", answerType: "arithmetic", hintAnswer: ["$$4$$"] };
  const { hints } = await importStep({
    hints: [
      {
        id: "h2",
        dependencies: ["h1"],
        title: "Sum",
        text: "Add.",
        ...scaffold,
        subHints: [{ id: "s", text: "Count." }],
      },
      { id: "h1", dependencies: ["of-another-step", "h1"], title: "Look", text: tex`Closely.\nAnswer: not yet` },
    ],
  });
  expect(hints).toEqual([
    { text: expect.stringMatching(/^\*\*Look\.\*\* Closely\.\n\n\\?Answer\\?: not yet$/) },
    { text: "**Sum.** Add.", key: { type: "typed", accepted: ["4"] } },
    { text: "Count." },
  ]);
});

test("a title that gives the instruction goes into the question", async () => {
  const title = "In the following exercises, halve each number. Round to the nearest tenth.";
  expect((await importStep({ stepTitle: "$$7$$" }, { title })).text).toBe(
    "Halve each number. Round to the nearest tenth.\n\n$7$",
  );
  expect((await importStep({ stepTitle: "Halve $$7$$. What is left?" })).text).toBe("Halve $7$. What is left?");
});

test("variables become variants, in LaTeX too", async () => {
  const variabilization = { n: ["4", "9"], root: ["2", "3"] };
  const step = { stepTitle: tex`Find $$\frac{1}{\sqrt{@{n}}}$$.`, stepAnswer: [tex`$$\frac{1}{@{root}}$$`] };
  expect(await importStep(step, { variabilization })).toMatchObject({
    variables: ["n, root = one of 4, 2; 9, 3"],
    text: tex`Find $\frac{1}{\sqrt{{{n}}}}$.`,
    key: { accepted: ["1/{{root}}"] },
  });
});

test("steps, a figure under its true type, and credit come in", async () => {
  const fields = { body: "##figure1.gif##", oer: "https://example.org/book <A Book>", license: "CC0" };
  const files = { ...problem("p1", fields, {}, {}), "content-pool/p1/figures/figure1.gif": png };
  const { course } = await importAndLoad(files);
  expect(Object.keys(course.media)).toEqual(["01-other-problems/figures/p1-figure1.png"]);
  expect(course.topics[0]!.tasks[0]).toMatchObject({
    format: "image",
    credit: "From [A Book](https://example.org/book) (CC0).",
    questions: [{ id: "practice/p1/1" }, { id: "practice/p1/2" }],
  });
});

test("lessons keep the plan's order, and skills are rejoined, ordered and merged", async () => {
  const skillsOf = (n: number): string[] =>
    n <= 4 ? ["sort_cats", "dogs", "and_mice"] : [n <= 10 ? "add_vectors" : n === 11 ? "scale_vectors" : "count"];
  const numbers = Array.from({ length: 12 }, (_, at) => at + 1);
  const lessons = [
    { id: "z", name: "Lesson 1.9", topics: "Zoo", learningObjectives: {} },
    { id: "a", name: "Lesson 1.10", topics: "Abacus", learningObjectives: { count: 0.85 } },
  ];
  const files: Files = Object.assign({}, ...numbers.map((n) => problem(`p${n}`, { lessonId: n < 12 ? "z" : "" })), {
    "coursePlans.json": JSON.stringify([{ courseName: "Maths", lessons }]),
    "skillModel.json": JSON.stringify(Object.fromEntries(numbers.map((n) => [`p${n}a`, skillsOf(n)]))),
  });
  const { course } = await importAndLoad(files);
  expect(course.folders.map((folder) => folder.title)).toEqual(["1.9 Zoo", "1.10 Abacus"]);
  expect(course.topics.map(({ title, tasks, requires }) => [title, tasks.length, requires])).toEqual([
    ["Sort cats, dogs, and mice", 4, []],
    ["Add and scale vectors", 7, []],
    ["Count", 1, []],
  ]);
  expect(course.topics[1]!.tasks.slice(4, 6)).toMatchObject([
    { id: "add-and-scale-vectors/p9", title: "A title (5)" },
    { id: "add-and-scale-vectors/p10", title: "A title (6)" },
  ]);
});

test("titles read as English", () => {
  expect(skillTitle("label_the_x__and_y__intercepts.")).toBe("Label the x- and y-intercepts");
  expect(jointTitle("Cut and fold paper", "Glue paper")).toBe("Cut, fold and glue paper");
  expect(jointTitle("Cut and fold paper", "Cut or fold paper")).toBe("Cut and fold paper");
  expect(jointTitle("Cut paper", "Mix paint")).toBe("Cut paper; mix paint");
});
