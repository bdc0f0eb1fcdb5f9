import { grade } from "../../grading/grade.ts";
import { ANY_OTHER, type TypedKey, type WrongAnswer } from "../../grading/key.ts";
import { ANY_TEXT } from "../../grading/text.ts";
import { exactAnswer, percent, textAnswer } from "../answer-lines.ts";
import { type Field, isRight, type MoodleAnswer, Refusal } from "./model.ts";
import { numberLine, unitRules } from "./number-lines.ts";
import type { Prose } from "./prose.ts";

type Typed = Exclude<Field, { kind: "choice" }>;

const isCatchAll = ({ text }: MoodleAnswer): boolean => /^\*+$/.test(text);

/** Moodle's * stands for any text, and \* for itself. */
function patternOf(text: string): string | undefined {
  const pattern = text
    .replace(/(?<!\\)\*+/g, ANY_TEXT)
    .replaceAll("\\*", "*")
    .replace(/\s+/g, " ");
  return pattern.includes(ANY_TEXT) ? pattern : undefined;
}

/** One answer that the pattern takes, to show to learners. */
function withoutWildcards(pattern: string): string {
  return pattern
    .replace(/^\*+|(?<!\\)\*+$/g, "")
    .replace(/(?<=\p{L}{2} ?)\*+(?= ?\p{L}{2})/gu, " ")
    .replaceAll("\\*", "*")
    .replace(/\s+/g, " ")
    .trim();
}

export function typedKey(field: Typed, prose: Prose): TypedKey {
  const given = field.answers.filter(({ text }) => text);
  const catchAll = given.find(isCatchAll);
  const answers = given.filter((answer) => !isCatchAll(answer));
  if (catchAll && isRight(catchAll)) throw new Refusal("It takes any answer as right.");
  const linesOf = (answer: MoodleAnswer): string[] => {
    if (field.kind === "number") return [numberLine(answer, field.units, prose)];
    const text = withoutWildcards(answer.text);
    if (field.written) return [field.written === "formula" ? `$${text}$` : exactAnswer(text)];
    const pattern = patternOf(answer.text);
    if (!pattern) return [textAnswer(text)];
    return text === pattern ? [pattern] : [textAnswer(text), pattern];
  };
  const accepted = [...new Set(answers.filter(isRight).flatMap(linesOf))];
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
    const weight = answer.fraction > 0 ? { weight: percent(answer.fraction) } : undefined;
    const line = answer === catchAll ? ANY_OTHER : linesOf(answer).at(-1)!;
    // A wide range around the key is how Moodle gives part marks for coming close.
    const isWider = answer.tolerance !== undefined && answer.fraction > 0;
    if (answer !== catchAll && !isWider && !prose.wildcards && grade(key, answer.text).verdict === "right")
      prose.note(`“${answer.text}” had less than full marks, but it matches the key here and counts as right.`);
    else if (feedback || weight) wrong.push({ answer: line, feedback, ...weight });
  }
  const isWide = (answer: MoodleAnswer): boolean =>
    field.kind === "number"
      ? answer.tolerance !== undefined && answer.fraction > 0
      : patternOf(answer.text) !== undefined;
  if (answers.slice(0, answers.findLastIndex(isRight)).some((answer) => !isRight(answer) && isWide(answer)))
    prose.note("Moodle first tried a range or a pattern that has less than full marks. Here right answers come first.");
  return wrong.length > 0 ? { ...key, wrong } : key;
}
