import { readAnswerLine } from "../../grading/answer-line.ts";
import { grade } from "../../grading/grade.ts";
import { ANY_OTHER, type TypedKey, type WrongAnswer } from "../../grading/key.ts";
import { asQuantity } from "../../grading/units/quantity.ts";
import { type Field, isRight, type MoodleAnswer, percentOf, Refusal } from "./model.ts";
import { numberLine, unitRules } from "./number-lines.ts";
import type { Prose } from "./prose.ts";

type Typed = Exclude<Field, { kind: "choice" }>;

const isCatchAll = ({ text }: MoodleAnswer): boolean => /^\*+$/.test(text);

function exactly(text: string): string {
  const ticks = "`".repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)));
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

/** Text that would be read as something else, such as 007, 1/2 or 5 m, goes in backticks. */
function textLine(text: string): string {
  if (/^-?(0|[1-9]\d*)(\.\d*[1-9])?$/.test(text)) return text;
  const read = readAnswerLine(text);
  return "tip" in read || read.input !== "text" || asQuantity(text) || /^[`*]|<!--|\{|^[^\p{L}\p{N}]+$/u.test(text)
    ? exactly(text)
    : text;
}

/** Moodle's * stands for any text. What is left is one answer that the pattern takes. */
function withoutWildcards(pattern: string, prose: Prose): string {
  const text = pattern
    .replace(/^\*+|(?<!\\)\*+$/g, "")
    .replace(/(?<=\p{L}{2} ?)\*+(?= ?\p{L}{2})/gu, " ")
    .replaceAll("\\*", "*")
    .replace(/\s+/g, " ")
    .trim();
  if (/(?<!\\)\*/.test(pattern))
    prose.note(`In Moodle a * in an answer stands for any text. Here it does not, so check the Answer: lines.`);
  return text;
}

export function typedKey(field: Typed, prose: Prose): TypedKey {
  const given = field.answers.filter(({ text }) => text);
  const catchAll = given.find(isCatchAll);
  const answers = given.filter((answer) => !isCatchAll(answer));
  if (catchAll && isRight(catchAll)) throw new Refusal("It takes any answer as right.");
  const lineOf = (answer: MoodleAnswer): string => {
    if (field.kind === "number") return numberLine(answer, field.units, prose);
    const text = withoutWildcards(answer.text, prose);
    return field.written === "formula" ? `$${text}$` : field.written === "exact" ? exactly(text) : textLine(text);
  };
  const accepted = [...new Set(answers.filter(isRight).map(lineOf))];
  if (accepted.length === 0) throw new Refusal("None of its answers has full marks.");
  const exactCase = field.kind === "text" && field.exactCase && accepted.some((line) => /^[^`$]*\p{L}/u.test(line));
  const key: TypedKey = {
    type: "typed",
    accepted,
    ...(exactCase && { case: "exact" }),
    ...(field.kind === "number" && field.units && unitRules(field.units)),
  };

  const wrong: WrongAnswer[] = [];
  for (const answer of [...answers.filter((answer) => !isRight(answer)), ...(catchAll ? [catchAll] : [])]) {
    const feedback = prose.markdown(answer.feedback);
    const weight = answer.fraction > 0 ? { weight: percentOf(answer) } : undefined;
    const line = answer === catchAll ? ANY_OTHER : lineOf(answer);
    // A wide range around the key is how Moodle gives part marks for coming close.
    const isWider = answer.tolerance !== undefined && answer.fraction > 0;
    if (answer !== catchAll && !isWider && !prose.wildcards && grade(key, answer.text).verdict === "right")
      prose.note(`“${answer.text}” had less than full marks, but it matches the key here and counts as right.`);
    else if (feedback || weight) wrong.push({ answer: line, feedback, ...weight });
  }
  const isOvertaken = (answer: MoodleAnswer): boolean =>
    answer.tolerance !== undefined && answer.fraction > 0 && answers.indexOf(answer) < answers.findIndex(isRight);
  if (answers.some(isOvertaken))
    prose.note("Moodle tried a partly right range first. Here the right answer comes first.");
  return wrong.length > 0 ? { ...key, wrong } : key;
}
