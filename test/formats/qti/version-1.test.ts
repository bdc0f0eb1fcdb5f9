import fc from "fast-check";
import { expect, it } from "vitest";
import { variantOf } from "../../../src/course/variants/variant.ts";
import { TutorError } from "../../../src/error.ts";
import { readBank } from "../../../src/formats/read-bank.ts";
import type { ChoiceKey } from "../../../src/grading/key.ts";
import { imported, marks, sourceOf } from "./imported.ts";

const material = (html: string): string =>
  `<material><mattext texttype="text/html"><![CDATA[${html}]]></mattext></material>`;
const labels = (...texts: string[]): string =>
  texts.map((text, at) => `<response_label ident="o${at}">${material(text)}</response_label>`).join("");
const list = (id: string, cardinality: string, ...texts: string[]): string =>
  `<response_lid ident="${id}" rcardinality="${cardinality}"><render_choice>${labels(...texts)}</render_choice></response_lid>`;
const field = '<response_str ident="r"><render_fib><response_label ident="a"/></render_fib></response_str>';
const is = (value: string, id = "r"): string => `<varequal respident="${id}">${value}</varequal>`;
const rule = (test: string, score: number, action = "Set"): string =>
  `<respcondition><conditionvar>${test}</conditionvar><setvar action="${action}">${score}</setvar></respcondition>`;
const item = (shown: string, rules: string, more = ""): string =>
  `<item ident="i"><presentation>${shown}</presentation><resprocessing>${rules}</resprocessing>${more}</item>`;
const quiz = (items: string): string =>
  `<questestinterop><assessment ident="q" title="Quiz"><section>${items}</section></assessment></questestinterop>`;
const read = (items: string) => imported(sourceOf({ "quiz.xml": quiz(items) }));
const choice = item(
  material("Pick.") + list("r", "Single", "one", "two", "three"),
  rule(is("o1"), 4) + rule(is("o2"), 1),
);

it("finds the type and the marks from the scoring alone", () => {
  const many = item(
    material("Tick.") + list("r", "Multiple", "a", "b"),
    rule(`<and>${is("o0")}<not>${is("o1")}</not></and>`, 1),
  );
  const order = item(material("Sort.") + list("r", "Ordered", "c", "a", "b"), rule(is("o1") + is("o2") + is("o0"), 1));
  const range = item(
    material("Guess.") + field,
    rule('<vargte respident="r">0.1</vargte><varlte respident="r">0.3</varlte>', 1),
  );
  const word = item(material("Name it.") + field, rule(is("&lt;strong&gt;Paris&lt;/strong&gt;") + is("007"), 1));
  const { questions } = read(choice + many + order + range + word);
  expect(questions.slice(0, 3).map(({ key }) => key)).toMatchObject([
    { select: "one", options: [{ right: false }, { right: true }, { weight: 25 }] },
    { select: "many", options: [{ right: true }, { right: false }] },
    { items: ["a", "b", "c"] },
  ]);
  expect(["0.1", "0.3", "0.31"].map((answer) => marks(questions[3]!, answer))).toEqual([1, 1, 0]);
  expect(["paris", "007", "7"].map((answer) => marks(questions[4]!, answer))).toEqual([1, 1, 0]);
});

it("keeps figures and formulas in the text, the options and the feedback", () => {
  const html = '\\(a&lt;b, c&gt;d\\) <img alt="Dot" src="%24IMS-CC-FILEBASE%24/My%20Files/dot.png?canvas_download=1">';
  const shown =
    '<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback linkrefid="f"/></respcondition>';
  const xml = quiz(
    item(
      material(html) + list("r", "Single", html, "no"),
      shown + rule(is("o0"), 1),
      `<itemfeedback ident="f">${material(html)}</itemfeedback>`,
    ),
  );
  const { markdown } = imported(
    sourceOf({ "q/q.xml": xml, "web_resources/My Files/dot.png": Buffer.from("\x89PNG", "latin1") }),
  );
  expect(markdown.match(/\$a<b, c>d\$ !\[Dot\]\(\/figures\/dot-/g)).toHaveLength(3);
});

it("asks a calculated question with its stored values", () => {
  const sets = [2, 3, 7]
    .map((x) => `<var_set><var name="x">${x}</var><answer>${x * 100}.0</answer></var_set>`)
    .join("");
  const formula = `<itemproc_extension><calculated><answer_tolerance>1%</answer_tolerance><var_sets>${sets}</var_sets></calculated></itemproc_extension>`;
  const { questions } = read(item(material("[x] metres in centimetres?") + field, rule("<other/>", 100), formula));
  const asked = Array.from({ length: 20 }, (_, seed) => variantOf({ questions }, seed).questions[0]!);
  expect(new Set(asked.map(({ text }) => text)).size).toBe(3);
  for (const question of asked)
    expect([101, 102].map((times) => marks(question, String(Number.parseInt(question.text, 10) * times)))).toEqual([
      1, 0,
    ]);
});

const about = (fields: Record<string, string>): string =>
  `<itemmetadata>${Object.entries(fields)
    .map(
      ([label, entry]) =>
        `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`,
    )
    .join("")}</itemmetadata>`;
const shows = (test: string, feedback: string): string =>
  `<respcondition><conditionvar>${test}</conditionvar><displayfeedback linkrefid="${feedback}"/></respcondition>`;
const says = (id: string, text: string): string => `<itemfeedback ident="${id}">${material(text)}</itemfeedback>`;
const ticks = (more: string, rules = ""): string =>
  item(
    material("Tick.") + list("r", "Multiple", "a", "b", "c"),
    rule(`<and>${is("o0")}${is("o1")}<not>${is("o2")}</not></and>`, 100) + rules,
    more,
  );
const fromCanvas = { question_type: "multiple_answers_question", assessment_question_identifierref: "original" };

it("gives Canvas's part marks, unless it was told not to", () => {
  const { questions } = read(
    ticks(about(fromCanvas)) + ticks(about({ ...fromCanvas, scoring_algorithm: "AllOrNothing" })),
  );
  const [a, b, c] = (questions[0]!.key as ChoiceKey).options.map(({ id }) => id) as [string, string, string];
  const earned = questions.map((question) => [[a, b], [a], [a, b, c], [a, c]].map((answer) => marks(question, answer)));
  expect(earned).toEqual([
    [1, 0.5, 0.5, 0],
    [1, 0, 0, 0],
  ]);
});

it("imports a bank's question once if a quiz has its copy, and is silent about a cartridge's other files", () => {
  const original = ticks(about({ question_type: fromCanvas.question_type })).replace('ident="i"', 'ident="original"');
  const withBank = (held: string) =>
    imported(
      sourceOf({
        "quiz.xml": quiz(ticks(about(fromCanvas))),
        "bank.xml": `<questestinterop><objectbank ident="b">${held}</objectbank></questestinterop>`,
        "course_settings/canvas_export.txt": "Q: What did the panda say?",
        "images/card.eps": "/a {= b} def",
      }),
    );
  expect(withBank(original)).toMatchObject({ found: 2, imported: 1, skipped: [{ repeated: true }], notes: [] });
  expect(withBank(original.replace("Tick.", "Changed."))).toMatchObject({ found: 2, imported: 2 });
});

it("keeps wrong answers' feedback and a scorer's rubric from learners who have not answered", () => {
  const rubrics = `<rubric view="Scorer">${material("Crib")}</rubric><rubric>${material("Think.")}</rubric>`;
  const { questions, markdown } = read(ticks(says("no", "It was a and b.") + rubrics, shows("<other/>", "no")));
  expect(questions).toMatchObject([{ text: "Think.\n\nTick.", hints: [], solution: "It was a and b." }]);
  expect(markdown).toContain("<!-- For the scorer: Crib -->");
  const forScorers = says("no", "Crib").replace("<itemfeedback", '$& view="Scorer"');
  expect(JSON.stringify(read(ticks(forScorers, shows("<other/>", "no"))).questions)).not.toContain("Crib");
});

it("accepts what contains a substring key, and a bare ampersand", () => {
  const { questions } = read(
    item(material("Which?") + field, rule('<varsubstring respident="r">R&D</varsubstring>', 1)),
  );
  expect(["our r&d team", "sales"].map((answer) => marks(questions[0]!, answer))).toEqual([1, 0]);
});

it("reads Blackboard's conventions", () => {
  const type = (name: string): string => `<itemmetadata><bbmd_questiontype>${name}</bbmd_questiontype></itemmetadata>`;
  const text = (html: string): string =>
    `<flow><material><mat_extension><mat_formattedtext type="HTML">${html}</mat_formattedtext></mat_extension></material></flow>`;
  const left = (name: string): string => `<flow>${text(name)}${list(name, "Single", "", "")}</flow>`;
  const { questions } = read(
    item(
      `${text("&lt;b>Pick.&lt;/b>")}<flow>${list("r", "Single", "a", "b")}</flow>`,
      shows(is("o1"), "correct"),
      type("Multiple Choice") + says("o0", "Not a."),
    ) +
      item(
        `${text("Match.")}${left("cat")}${left("frog")}<flow class="RIGHT_MATCH_BLOCK">${text("croaks")}${text("purrs")}</flow>`,
        shows(is("o1", "cat"), "correct") + shows(is("o0", "frog"), "correct"),
        type("Matching"),
      ),
  );
  expect(questions).toMatchObject([
    { text: "**Pick.**", key: { options: [{ right: false, feedback: "Not a." }, { right: true }] } },
    {
      text: "Match.",
      key: {
        pairs: [
          { left: "cat", right: "purrs" },
          { left: "frog", right: "croaks" },
        ],
      },
    },
  ]);
});

it("reads ILIAS's gaps and pairs", () => {
  const ilias = about({ ILIAS_VERSION: "7" });
  const menu = `<response_str ident="m"><render_choice>${labels("big", "small")}</render_choice></response_str>`;
  const number = '<response_num ident="n"><render_fib minnumber="3" maxnumber="3.2"/></response_num>';
  const sides = `<response_label ident="d" match_group="o0,o1">${material("cat")}</response_label>${labels("purrs", "barks")}`;
  const { questions } = read(
    item(
      `${material("Pi is")}${menu}${material("at")}${number}`,
      rule(is("small", "m"), 1, "Add") + rule(is("3.1", "n"), 1, "Add"),
      ilias,
    ) +
      item(
        `${material("Match.")}<response_grp ident="g"><render_choice>${sides}</render_choice></response_grp>`,
        rule('<varsubset respident="g">o0,d</varsubset>', 1, "Add"),
        ilias,
      ) +
      item(`${material("A")}${field}${material("purrs.")}`, rule(is("cat"), 1), ilias),
  );
  expect(questions).toMatchObject([
    {
      key: { gaps: [{ key: { options: [{ right: false }, { right: true }] } }, { key: { accepted: ["3.1 ± 0.1"] } }] },
    },
    { key: { pairs: [{ left: "cat", right: "purrs" }], extra: ["barks"] } },
    { text: "A [[1]] purrs." },
  ]);
});

it("names a missing bank, a broken file and each skip", () => {
  const draw =
    "<selection_ordering><selection><sourcebank_ref>elsewhere</sourcebank_ref></selection></selection_ordering>";
  const lost = item(material("Lost.") + list("r", "Single", "a", "b"), rule(is("o9"), 1));
  const { notes, skipped, found } = imported(
    sourceOf({
      "a.xml": quiz(draw + choice + lost + item(material("Discuss.") + field, "")),
      "b.xml": "<questestinterop>\n<item>",
    }),
  );
  expect(found).toBe(3);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('"o9"'),
    expect.stringContaining("Essay"),
  ]);
  expect(notes.join()).toMatch(
    /b\.xml was left out\. Line 2.*"Quiz" draws on a bank that is not in this export \(elsewhere\)/,
  );
});

it("refuses entities and endless nesting, and survives mangling", () => {
  expect(() => read("<section>".repeat(300) + "</section>".repeat(300))).toThrow(/nested/);
  expect(() => imported(sourceOf({ "q.xml": `<!DOCTYPE q [<!ENTITY big "x">]>${quiz("&big;")}` }))).toThrow(
    /cannot be read/,
  );
  const tokens = quiz(choice).split(/(?=[<"])/);
  fc.assert(
    fc.property(fc.nat(tokens.length - 1), fc.nat(4), fc.constantFrom("", '"', ...tokens), (at, count, token) => {
      try {
        readBank(sourceOf({ "q.xml": tokens.toSpliced(at, count, token).join("") }));
      } catch (error) {
        expect(error).toBeInstanceOf(TutorError);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
