import { expect, it } from "vitest";
import { variantOf } from "../../../src/course/variants/variant.ts";
import { imported, marks, sourceOf } from "./imported.ts";

const declare = (id: string, type: string, right: string): string =>
  `<responseDeclaration identifier="${id}" cardinality="single" baseType="${type}">${right && `<correctResponse><value>${right}</value></correctResponse>`}</responseDeclaration>`;
const choice = (id: string, prompt: string): string =>
  `<choiceInteraction responseIdentifier="${id}"><prompt>${prompt}</prompt><simpleChoice identifier="a">yes</simpleChoice><simpleChoice identifier="b">no</simpleChoice></choiceInteraction>`;
const entry = '<p><textEntryInteraction responseIdentifier="R"/></p>';
const item = (head: string, body: string, tail = ""): string =>
  `<assessmentItem identifier="i">${head}<itemBody>${body}</itemBody>${tail}</assessmentItem>`;
const scored = (...branches: [string, number][]): string =>
  `<responseProcessing><responseCondition>${branches
    .map(([test, score], at) => [
      at ? "responseElseIf" : "responseIf",
      `${test}<setOutcomeValue identifier="SCORE"><baseValue baseType="float">${score}</baseValue></setOutcomeValue>`,
    ])
    .map(([tag, inside]) => `<${tag}>${inside}</${tag}>`)
    .join("")}</responseCondition></responseProcessing>`;
const near = (tag: string, how: string): string =>
  `<${tag} ${how}><variable identifier="R"/><correct identifier="R"/></${tag}>`;
const read = (xml: string) => imported(sourceOf({ "item.xml": xml }));
const dashed = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const asVersion3 = (xml: string): string =>
  xml.replace(/(?<=<\/?)(?!p\b)\w+/g, (tag) => `qti-${dashed(tag)}`).replace(/\w+(?==")/g, dashed);

it.each([
  [scored([near("equal", 'toleranceMode="absolute" tolerance="1 3"'), 1]), { 8.9: 0, 9: 1, 13: 1, 13.1: 0 }],
  [scored([near("equalRounded", 'roundingMode="decimalPlaces" figures="1"'), 1]), { 9.96: 1, 10.06: 0 }],
  [
    scored([near("equal", 'toleranceMode="exact"'), 2], [near("equal", 'toleranceMode="relative" tolerance="10"'), 1]),
    { 10: 1, 10.9: 0.5, 11.1: 0 },
  ],
])("takes tolerances and part marks from the rules, in either spelling (%#)", (rules, expected) => {
  const xml = item(declare("R", "float", "10"), `<p>How much?</p>${entry}`, rules);
  const { questions, markdown } = read(xml);
  for (const [answer, share] of Object.entries(expected)) expect(marks(questions[0]!, answer), answer).toBe(share);
  expect(read(asVersion3(xml)).markdown).toBe(markdown);
});

it("follows the marks where the declared answer earns none, and says so", () => {
  const rules = scored(['<match><variable identifier="R"/><baseValue baseType="identifier">b</baseValue></match>', 1]);
  const { markdown, notes } = read(item(declare("R", "identifier", "a"), choice("R", "Well?"), rules));
  expect(markdown).toContain("- [x] no");
  expect(notes.join()).toContain("follows the marks");
});

it("makes steps of several interactions", () => {
  const head = declare("A", "identifier", "a") + declare("B", "identifier", "b") + declare("R", "string", "cat");
  const { questions } = read(
    item(head, `<p>Pets.</p>${choice("A", "First?")}${choice("B", "Second?")}<p>It purrs.</p>${entry}`),
  );
  expect(questions).toMatchObject([
    { text: "First?", key: { options: [{ right: true }, { right: false }] } },
    { text: "Second?", key: { options: [{ right: false }, { right: true }] } },
    { text: "It purrs.", key: { accepted: ["cat"] } },
  ]);
});

it("shows a learner's rubric, and keeps a scorer's for the teacher alone", () => {
  const rubrics =
    '<rubricBlock view="candidate"><p>Think first.</p></rubricBlock><rubricBlock view="scorer"><p>Secret --&gt; crib</p><p>Answer: yes</p></rubricBlock>';
  const { questions, markdown } = read(item(declare("R", "identifier", "a"), rubrics + choice("R", "Well?")));
  expect(questions[0]!.text).toBe("Think first.\n\nWell?");
  expect(markdown).toContain("<!-- For the scorer: Secret → crib Answer: yes -->");
  expect(JSON.stringify(questions)).not.toMatch(/secret|crib/i);
});

it("puts a shared passage above its item, in its test's section", () => {
  const { questions, markdown } = imported(
    sourceOf({
      "items/a.xml": asVersion3(
        item(
          `${declare("R", "identifier", "a")}<assessmentStimulusRef href="../text.xml"/>`,
          choice("R", "Was it night?"),
        ),
      ),
      "text.xml": asVersion3(
        "<assessmentStimulus><stimulusBody><p>It was dark.</p></stimulusBody></assessmentStimulus>",
      ),
      "test.xml": asVersion3(
        '<assessmentTest><testPart><assessmentSection title="Reading"><assessmentItemRef href="items/a.xml"/></assessmentSection></testPart></assessmentTest>',
      ),
    }),
  );
  expect(questions[0]!.text).toBe("It was dark.\n\nWas it night?");
  expect(markdown).toContain("title: Reading");
});

it("stores the draws of a template that has no formula here", () => {
  const list =
    '<setTemplateValue identifier="t"><repeat numberRepeats="2"><randomInteger min="1" max="9"/></repeat></setTemplateValue>';
  const mean =
    '<setCorrectResponse identifier="R"><statsOperator name="mean"><variable identifier="t"/></statsOperator></setCorrectResponse>';
  const head = `${declare("R", "float", "")}<templateDeclaration identifier="t"/><templateProcessing>${list}${mean}</templateProcessing>`;
  const { questions } = read(item(head, `<p>Mean of <printedVariable identifier="t" delimiter="*"/>?</p>${entry}`));
  for (let seed = 0; seed < 10; seed++) {
    const question = variantOf({ questions }, seed).questions[0]!;
    const [, a, b] = /(\d)\\\*(\d)/.exec(question.text)!;
    expect(marks(question, String((Number(a) + Number(b)) / 2))).toBe(1);
  }
});

it("makes variants of a template, within its constraint", () => {
  const [a, b] = ["a", "b"].map((id) => `<variable identifier="${id}"/>`);
  const head = ["a", "b"]
    .map((id) => `<templateDeclaration identifier="${id}" baseType="integer" mathVariable="true"/>`)
    .join("");
  const draws = ["a", "b"]
    .map((id) => `<setTemplateValue identifier="${id}"><randomInteger min="2" max="40"/></setTemplateValue>`)
    .join("");
  const template = `<templateProcessing>${draws}<templateConstraint><gt>${a}${b}</gt></templateConstraint><setCorrectResponse identifier="R"><subtract>${a}${b}</subtract></setCorrectResponse></templateProcessing>`;
  const { questions } = read(
    item(
      declare("R", "integer", "") + head + template,
      `<p>Work out <math><mi>a</mi><mo>-</mo><mi>b</mi></math>.</p>${entry}`,
    ),
  );
  expect(questions[0]!.variables).toEqual(["a = 2 to 40", "b = 2 to 40", "a > b", "r = a - b"]);
  const asked = Array.from({ length: 40 }, (_, seed) => variantOf({ questions }, seed).questions[0]!);
  expect(new Set(asked.map(({ text }) => text)).size).toBeGreaterThan(10);
  for (const question of asked) {
    const [first = 0, second = 0] = question.text.match(/\d+/g)!.map(Number);
    expect(first).toBeGreaterThan(second);
    expect([0, 1].map((off) => marks(question, String(first - second + off)))).toEqual([1, 0]);
  }
});
