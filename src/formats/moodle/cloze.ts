import { decodeHTMLStrict } from "entities";
import { type Field, gapMark, type MoodleAnswer, Refusal, type Rich } from "./model.ts";
import { withTolerance } from "./numbers.ts";

const TYPES =
  "NUMERICAL|NM|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?|MULTIRESPONSE(?:_H?S?)?|MRH?S?";
/** How a gap begins, after its brace. */
export const CLOZE_START = new RegExp(`^(\\d*):(${TYPES})(?::|$)`, "i");
const GAP = new RegExp(`\\{(\\d*:(?:${TYPES})(?::(?:\\\\[^]|(?!\\{\\d*:[A-Z]{2})[^\\\\}]){0,20000})?)\\}`, "gi");

/** Reads what stands between a gap's braces, such as `1:MC:=right#Yes~%50%near~wrong`. */
export function clozeField(source: string, around: Rich): Field & { weight: number } {
  const [start, weight, name] = CLOZE_START.exec(source)!;
  const type = name!.toUpperCase();
  const answers = source
    .slice(start.length)
    .split(/(?<!\\)~/)
    .filter((part) => part.trim())
    .map((part) => clozeAnswer(part, around));
  const shared = { weight: Number(weight) || 1 };
  if (/^(MULTI|MC|MR)/.test(type)) {
    const single = /^(MULTIC|MC)/.test(type);
    return {
      ...shared,
      kind: "choice",
      answers: single ? answers : sharingMarks(answers, source),
      single,
      shuffle: type.endsWith("S"),
    };
  }
  const typed = answers.map((answer) => ({ ...answer, text: decodeHTMLStrict(answer.text) }));
  if (type.startsWith("N")) return { ...shared, kind: "number", answers: typed.map(withTolerance) };
  return { ...shared, kind: "text", answers: typed, exactCase: type.endsWith("C") };
}

/** Moodle scales the right choices to full marks. If the author gave no weights, a wrong one cancels a right one. */
function sharingMarks(answers: MoodleAnswer[], source: string): MoodleAnswer[] {
  const total = answers.reduce((sum, { fraction }) => sum + Math.max(0, fraction), 0) || 1;
  const isWeighted = /[:~]\s*%-?[\d.,]+%/.test(source);
  const scaled = (fraction: number): number => (fraction > 0 ? fraction / total : isWeighted ? fraction : -1 / total);
  return answers.map((answer) => ({ ...answer, fraction: scaled(answer.fraction) }));
}

function clozeAnswer(source: string, around: Rich): MoodleAnswer {
  const [start, equals, percent] = /^\s*(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?/.exec(source)!;
  const rich = (text: string): Rich => ({ ...around, text: text.replace(/\\([}#~/"\\])/g, "$1").trim() });
  // The # of a character reference starts no feedback.
  const [text, ...feedback] = source.slice(start.length).split(/(?<!\\|&|&amp;)#/);
  const fraction = equals ? 1 : Number(percent?.replace(",", ".") ?? 0) / 100;
  return { ...rich(text!), fraction, feedback: rich(feedback.join("#")) };
}

/** A Cloze question's text, with a mark in place of each gap. */
export function readCloze(rich: Rich): { text: Rich; fields: Field[] } {
  const fields: Field[] = [];
  const text = rich.text.replace(GAP, (_, source: string) => gapMark(fields.push(clozeField(source, rich)) - 1));
  const broken = /\{\d*:[A-Z_]{2,}:/.exec(text)?.[0];
  if (broken) throw new Refusal(`The gap that starts with ${broken} has an unknown type, or no closing brace.`);
  if (fields.length === 0) throw new Refusal("It has no gap. Write one such as {1:SHORTANSWER:=Paris}.");
  return { text: { ...rich, text }, fields };
}
