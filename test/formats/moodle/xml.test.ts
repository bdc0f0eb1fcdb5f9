import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { variantOf } from "../../../src/course/variants/variant.ts";
import { answerText, grade, gradeAnswer } from "../../../src/grading/grade.ts";
import type { ChoiceKey } from "../../../src/grading/key.ts";
import { simpleKeysIn } from "../../../src/grading/types/gaps.ts";
import { marks } from "../qti/imported.ts";
import { contentOf, imported, roundTrip, written } from "./courses.ts";

const quiz = (type: string, text: string, rest: string): string =>
  `<quiz><question type="${type}"><name><text>Name</text></name><questiontext format="html"><text>${text}</text></questiontext>${rest}</question></quiz>`;
const answer = (text: string, percent = 100, rest = ""): string =>
  `<answer fraction="${percent}"><text>${text}</text>${rest}</answer>`;
const dataset = (name: string, values: number[]): string =>
  `<dataset_definition><name><text>${name}</text></name><dataset_items>${values.map((value, at) => `<dataset_item><number>${at + 1}</number><value>${value}</value></dataset_item>`).join("")}</dataset_items></dataset_definition>`;

describe("Moodle XML", () => {
  it("reads HTML entities, bare ampersands and markup outside CDATA", () => {
    const { questions } = imported(
      `\n<?xml version="1.0"?>${quiz("shortanswer", "<b>Up</b> &uarr; R&D", answer("up"))}`,
    );
    expect(questions[0]!.text).toBe("**Up** ↑ R&D");
  });

  it("refuses entities of its own, with the line", () => {
    expect(() => imported(`<!DOCTYPE quiz [<!ENTITY a "b">]>\n${quiz("shortanswer", "&a;", answer("b"))}`)).toThrow(
      /line 2/,
    );
  });

  it("refuses deep nesting", () => {
    expect(() => imported(quiz("cloze", `${"<b>".repeat(3500)}${"</b>".repeat(3500)}`, ""))).toThrow(/nested/);
  });

  it("converts units by the question's own multipliers", () => {
    const units = `<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit><unit><multiplier>100</multiplier><unit_name>cm</unit_name></unit></units>`;
    const bank = imported(quiz("numerical", "How long?", answer("1.5", 100, "<tolerance>0.1</tolerance>") + units));
    const verdicts = ["1.5", "155 cm", "1.5 cm"].map((typed) => grade(bank.questions[0]!.key, typed).verdict);
    expect(verdicts).toEqual(["right", "right", "wrong"]);
    expect(roundTrip(bank).questions.map(contentOf)).toEqual(bank.questions.map(contentOf));
  });

  it("keeps a calculated question's sets of values together", () => {
    const sets = `<dataset_definitions>${dataset("a", [3, -5])}${dataset("e", [4, 12])}</dataset_definitions>`;
    const key = answer("sqrt(pow({a},2)+{e}**2)", 100, "<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>");
    const { questions } = imported(quiz("calculated", "{a} and {e} sum to {={a}+{e}}", key + sets));
    const asked = Array.from({ length: 12 }, (_, seed) => variantOf({ questions }, seed).questions[0]!);
    const seen = asked.map(({ text, key }) =>
      [text, ...["5.04", "13"].map((typed) => grade(key, typed).verdict)].join(),
    );
    expect(new Set(seen)).toEqual(new Set(["3 and 4 sum to 7,right,wrong", "-5 and 12 sum to 7,wrong,right"]));
  });

  it("matches wildcards as Moodle does, and shows the plain answer", () => {
    const bank = imported(quiz("shortanswer", "Capital?", answer("*Paris*") + answer("a\\*b") + answer("L*n", 50)));
    const { key } = bank.questions[0]!;
    const typed = ["It is PARIS, I think", "Pari", "a*b", "axb", "London", "London city"];
    expect(typed.map((text) => marks({ key }, text))).toEqual([1, 0, 1, 0, 0.5, 0]);
    expect(answerText(key)).toBe("Paris");
    const again = roundTrip(bank);
    expect(again.xml).toContain("*Paris*");
    expect(again.questions.map(contentOf)).toEqual(bank.questions.map(contentOf));
  });

  it("matches a pattern where a regular expression does", () => {
    const word = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 3 });
    const property = fc.property(fc.array(word, { minLength: 2, maxLength: 4 }), word, word, (pieces, start, end) => {
      const typed = `${start}a${end}`;
      expect(gradeAnswer(pieces.join("{*}"), typed).verdict === "right").toBe(
        new RegExp(`^${pieces.join(".*")}$`).test(typed),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([
    quiz("multichoice", "Even?", answer("2") + answer("3", 0) + answer("4")),
    quiz("cloze", "Even: {1:MC:=2~3~=4}", ""),
  ])("keeps each right option of a single choice right (%#)", (xml) => {
    const bank = imported(xml);
    const key = simpleKeysIn(bank.questions[0]!.key)[0] as ChoiceKey;
    expect([key.select, ...key.options.map(({ id }) => marks({ key }, [id]))]).toEqual(["one", 1, 0, 1]);
    expect(roundTrip(bank).questions.map(contentOf)).toEqual(bank.questions.map(contentOf));
  });

  it("asks a gap that takes several choices as a step", () => {
    const { questions } = imported(quiz("cloze", "Primes: {1:MR:=2~=3~4}, the next is {1:NM:=5}.", ""));
    expect(questions).toMatchObject([
      { text: "Primes: …, the next is [[1]].", key: { gaps: [{ key: { accepted: ["5"] } }] } },
      {
        text: "Primes: (?), the next is ….",
        key: { select: "many", options: [{ weight: 50 }, { weight: 50 }, { weight: -50 }] },
      },
    ]);
  });

  it("keeps feedback on wrong answers out of the hints", () => {
    const wrong = "<incorrectfeedback><text>No, it is 5.</text></incorrectfeedback>";
    expect(imported(quiz("cloze", "{1:NM:=5}", wrong)).questions).toMatchObject([
      { hints: [], solution: "No, it is 5." },
    ]);
  });
});

describe("export to Moodle", () => {
  it.each([
    "Is $a<b$ and $c>d$?\n\n- [x] $x^2$\n  > Yes.\n- [x] b\n- [ ] c\n\nHint: Think.\n\nSolution: So.",
    "Expand.\n\nAnswer: $2x+2$\nWrong: $2x+1$\n  > Both terms.",
    "Type it.\n\nAnswer: `SELECT *`",
    "[[1]] or [[2]]\n\nAnswer 1: a~b#c\nAnswer 2:\n- [x] =x\n  > Good }\n- [ ] 50%",
    "Close it.\n\nAnswer: `a]]>b`",
    "Match.\n\nAnswer:\n- a -> **1**\n- b -> 2\n- -> 3",
    "Let: a, b = one of 1, 2; 3, 4\n\nWhat is $x^{{a}}$ at {{b}}?\n\nAnswer: {{b^a}} ± 1%",
  ])("gives back %j", (question) => {
    const course = written(`## Exercise: Title\n${question}`);
    expect(roundTrip(course).questions.map(contentOf)).toEqual(course.questions.map(contentOf));
  });

  it("warns of what changes, and writes only weights that Moodle knows", () => {
    const { xml, warnings } = roundTrip(
      written("## Exercise: A\nQ\n\n- [x] a\n- [ ] b {47%}\n\n## Exercise: B\nWhy?\n\nModel answer: So."),
    );
    expect(xml).toContain('fraction="50"');
    expect(warnings).toMatchObject([
      { message: expect.stringContaining("47%"), ids: ["topic/a"] },
      { ids: ["topic/b"] },
    ]);
  });

  it("writes text as CDATA, outside which Moodle drops some spaces", () => {
    const { xml } = roundTrip(written("## Exercise: Два слова\nA **subtype** *is* what?\n\nAnswer: `< >`"));
    expect(xml).toContain("<![CDATA[A <strong>subtype</strong> <em>is</em> what?]]>");
    expect(xml).toContain("<![CDATA[< >]]>");
    expect(xml).toContain("<![CDATA[Два слова]]>");
  });

  it("writes a hint's key that varies", () => {
    const hint = "Hint: Twice {{a}}?\n  Answer: {{2*a}} ± 0.1";
    const { questions } = roundTrip(
      written(`## Exercise\nLet: a = 2 to 9\n\nFour times {{a}}?\n\nAnswer: {{4*a}}\n\n${hint}`),
    );
    expect(variantOf({ questions }).questions[0]!.hints[0]!.text).toMatch(/^Twice \d\?\s+\d+ ± 0.1$/);
  });

  it("draws sets of values that meet the conditions", () => {
    const { questions } = roundTrip(
      written("## Exercise\nLet: a = 2 to 9\nLet: a != 5\n\n{{a}}!\n\nAnswer: {{fact(a)}}"),
    );
    expect(questions[0]!.variables![0]).toMatch(/^a, value1 = one of .*4, 24/);
    expect(questions[0]!.variables![0]).not.toContain("5, 120");
  });

  it("gives back random courses", () => {
    const word = fc.constantFrom(
      "cat",
      "Öl",
      "да",
      "R&D",
      "x=1",
      "50%",
      "a#b",
      "c~d",
      "it's",
      '"so"',
      "1 < 2",
      "]]>",
      "km/h",
    );
    const plain = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => `w ${words.join(" ")}`);
    const rich = fc
      .tuple(plain, fc.constantFrom("", " **bold**", " $a<b$", " `<i>`", " $\\frac{1}{2}$"))
      .map((parts) => parts.join(""));
    const three = fc.uniqueArray(rich, { minLength: 3, maxLength: 3 });
    const key = fc.oneof(
      three.map(([a, b, c]) => `\n\n- [ ] ${a}\n  > ${c}\n- [x] ${b}`),
      three.map(([a, b, c]) => `\n\n- [x] ${a} {75%}\n- [x] ${b} {25%}\n- [ ] ${c} {-50%}`),
      three.map(([a, b, c]) => `\n\nAnswer:\n- ${a} -> ${b}\n- ${b} -> ${c}`),
      three.map(([a, b, c]) => `\n\nAnswer:\n1. ${a}\n2. ${b}\n3. ${c}`),
      plain.map((text) => `\n\nAnswer: ${text}`),
      fc
        .tuple(plain, fc.integer())
        .map(([text, number]) => ` [[1]] [[2]]\n\nAnswer 1: ${text}\nAnswer 2: ${number} ± 0.5`),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(rich, key, rich), { minLength: 1, maxLength: 5 }), (parts) => {
        const course = written(
          parts.map(([text, key, hint], at) => `## Exercise: Task ${at}\n${text}${key}\n\nHint: ${hint}`).join("\n\n"),
        );
        expect(roundTrip(course).questions.map(contentOf)).toEqual(course.questions.map(contentOf));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
