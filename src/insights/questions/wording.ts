import type { Question } from "../../course/course.ts";
import { withBlanks } from "../../grading/gap-marks.ts";
import { grade, inputOf, keyProblem, typeOf } from "../../grading/grade.ts";
import type { Answer, Key, TypedKey } from "../../grading/key.ts";
import type { PlacedQuestion } from "../../teaching/syllabus.ts";
import { placedVariant } from "../../teaching/variants.ts";

const MOST_TITLE_LENGTH = 80;

export function titleOf(placed: PlacedQuestion): string {
  const { question, exercise } = placed;
  const title = question.title || exercise?.title || withBlanks(placedVariant(placed, 0).question);
  const letters = [...title.replace(/\s+/g, " ").trim()];
  return letters.slice(0, MOST_TITLE_LENGTH).join("") + (letters.length > MOST_TITLE_LENGTH ? "…" : "");
}

export const givenText = ({ key }: Question, answer: Answer): string[] =>
  typeOf(key)
    .given(key, answer)
    .map(({ text }) => text);

/** The same for answers that differ only in spacing, or in the order of the options chosen. */
export function nameOfAnswer(key: Key, answer: Answer): string {
  const entries = [answer].flat().map((entry) => entry.trim().replace(/\s+/g, " "));
  return (key.type === "choice" ? entries.sort() : entries).join("\n");
}

/** A key is not written as learners type: it has a decimal point, and a formula stands between dollars. */
export function asKeyLine(key: TypedKey, typed: string, locale: string): string {
  const text = typed.replace(/\s+/g, " ").trim();
  const pointed = text.replace(/(?<=\d),(?=\d)/g, ".");
  const fits = [text, pointed, `$${text}$`, `$${pointed}$`].find((line) => {
    const alone: TypedKey = { ...key, accepted: [line] };
    if (keyProblem(line) || inputOf({ ...key, accepted: [...key.accepted, line] }) !== inputOf(key)) return false;
    return grade(alone, typed, { locale }).verdict === "right";
  });
  return fits ?? text;
}
