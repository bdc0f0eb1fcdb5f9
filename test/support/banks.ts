import { zipSync } from "fflate";

const sum = (n: number): { ask: string; options: number[] } => ({
  ask: `Question ${n}: what is the sum of ${n} and \\(2^3\\)?`,
  options: [n + 8, n + 6, n + 9, n + 5],
});
const each = (count: number, write: (question: ReturnType<typeof sum>, n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => write(sum(n), n));
const zip = (files: [string, string][]): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text)])), { mtime: "2020-01-01" }),
  );

const gift = ({ ask, options }: ReturnType<typeof sum>, n: number): string =>
  `::Sum ${n}::${ask.replace(":", "\\:")} {${options.map((value, at) => `${at ? "~" : "="}${value}#Count again.`).join(" ")}}`;
const moodle = ({ ask, options }: ReturnType<typeof sum>, n: number): string =>
  `<question type="multichoice"><name><text>Sum ${n}</text></name>
<questiontext format="html"><text><![CDATA[<p><b>${ask}</b></p>]]></text></questiontext><single>true</single>
${options.map((value, at) => `<answer fraction="${at ? 0 : 100}" format="html"><text><![CDATA[<p>${value}</p>]]></text></answer>`).join("")}</question>`;
const canvas = ({ ask, options }: ReturnType<typeof sum>, n: number): string =>
  `<item ident="i${n}" title="Sum ${n}"><presentation><material><mattext texttype="text/html">&lt;p&gt;${ask}&lt;/p&gt;</mattext></material>
<response_lid ident="r" rcardinality="Single"><render_choice>${options.map((value, at) => `<response_label ident="o${at}"><material><mattext>${value}</mattext></material></response_label>`).join("")}</render_choice></response_lid></presentation>
<resprocessing><outcomes><decvar maxvalue="100" varname="SCORE"/></outcomes><respcondition><conditionvar><varequal respident="r">o0</varequal></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition></resprocessing></item>`;
const item = ({ ask, options }: ReturnType<typeof sum>, n: number): string =>
  `<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="i${n}" title="Sum ${n}">
<responseDeclaration identifier="RESPONSE" cardinality="single" baseType="identifier"><correctResponse><value>o0</value></correctResponse></responseDeclaration>
<itemBody><p>${ask}</p><choiceInteraction responseIdentifier="RESPONSE" maxChoices="1">${options.map((value, at) => `<simpleChoice identifier="o${at}">${value}</simpleChoice>`).join("")}</choiceInteraction></itemBody>
<responseProcessing template="http://www.imsglobal.org/question/qti_v2p1/rptemplates/match_correct"/></assessmentItem>`;

/** The same choice questions in each format. The first option is right. */
export const madeUpBanks: Record<string, (count: number) => Buffer> = {
  Aiken: (count) =>
    Buffer.from(
      each(
        count,
        ({ ask, options }) => `${ask}\n${options.map((value, at) => `${"ABCD"[at]}. ${value}\n`).join("")}ANSWER: A`,
      ).join("\n\n"),
    ),
  CSV: (count) =>
    Buffer.from(`Question,A,B,C,D,Answer\n${each(count, ({ ask, options }) => `${ask},${options},A`).join("\n")}`),
  GIFT: (count) => Buffer.from(each(count, gift).join("\n\n")),
  "Moodle XML": (count) => Buffer.from(`<?xml version="1.0"?>\n<quiz>${each(count, moodle).join("\n")}</quiz>`),
  "QTI 1.2": (count) =>
    Buffer.from(
      `<questestinterop><assessment title="Sums"><section>${each(count, canvas).join("\n")}</section></assessment></questestinterop>`,
    ),
  "QTI 2.1": (count) => zip(each(count, item).map((xml, n) => [`item-${n}.xml`, xml])),
};
