import { readAnswerLine } from "../grading/answer-line.ts";
import { ANY_TEXT } from "../grading/text.ts";
import { asQuantity } from "../grading/units/quantity.ts";
import { longerTicks } from "./html/inline.ts";

// Other products' answers, as the text after `Answer:`.

/** Without the noise of binary arithmetic. */
export const decimal = (value: number): string => String(Number(value.toPrecision(15)));

/** A share of the marks as a weight. */
export const percent = (share: number): number => Math.max(-100, Math.min(100, Number((share * 100).toFixed(5))));

export function exactAnswer(text: string): string {
  const ticks = longerTicks(text, 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

/** Text that would be read as something else, such as 007, 1/2 or 5 m, goes in backticks. */
export function textAnswer(given: string): string {
  const text = given.replace(/\s+/g, " ");
  if (/^-?(0|[1-9]\d*)(\.\d*[1-9])?$/.test(text)) return text;
  const read = readAnswerLine(text);
  return "tip" in read || read.input !== "text" || asQuantity(text) || /^[`*]|<!--|\{|^[^\p{L}\p{N}]+$/u.test(text)
    ? exactAnswer(text)
    : text;
}

/** The text alone, which is what learners are shown, and then any answer that contains it. */
export const answersContaining = (text: string): string[] => [textAnswer(text), `${ANY_TEXT}${text}${ANY_TEXT}`];
