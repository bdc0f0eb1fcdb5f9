import fc from "fast-check";
import { expect, it } from "vitest";
import { variantOf } from "../../../src/course/variants/variant.ts";
import { TutorError } from "../../../src/error.ts";
import { readBank } from "../../../src/formats/read-bank.ts";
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
