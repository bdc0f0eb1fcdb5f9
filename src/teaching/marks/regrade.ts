import { grade } from "../../grading/grade.ts";
import type { Key } from "../../grading/key.ts";
import { getOrCreate } from "../collections.ts";
import type { PlacedQuestion } from "../syllabus.ts";
import type { Remarking } from "./revision.ts";

const optionsOf = (key: Key): string =>
  key.type === "choice" ? String(key.options.map(({ id }) => id).sort()) : key.type;

/** A key says nothing about answers to other words, or to other options. */
export const asksTheSame = (one: PlacedQuestion, other: PlacedQuestion): boolean =>
  one.prompt === other.prompt && optionsOf(one.question.key) === optionsOf(other.question.key);

/** Marks answers by this question's key. One that it would have sent back to be retyped keeps its verdict. */
export function byKeyOf(placed: PlacedQuestion): Remarking["verdictOn"] {
  const { question, prompt } = placed;
  const verdicts = new Map<string, string>();
  return ({ shown, answer, locale }) => {
    if (answer === undefined) return undefined;
    if (!asksTheSame(shown, placed)) return "reworded";
    // Several options, where only one may now be chosen, are not the right one.
    if (question.key.type === "choice" && question.key.select === "one" && [answer].flat().length > 1) return "wrong";
    const verdict = getOrCreate(
      verdicts,
      JSON.stringify([answer, locale]),
      () => grade(question.key, answer, { locale, prompt }).verdict,
    );
    return verdict === "right" || verdict === "wrong" ? verdict : undefined;
  };
}

export const linesOf = (key: Key): string[] =>
  key.type === "choice"
    ? key.options.flatMap(({ id, right }) => (right ? id : []))
    : key.type === "typed"
      ? key.accepted
      : [];

/** What in a key decides verdicts, as feedback does not. */
const rulesOf = ({ question: { key } }: PlacedQuestion): unknown[] => [
  linesOf(key).toSorted(),
  key.type === "typed" && [key.form, key.case, key.order],
];

export const hasOtherKey = (old: PlacedQuestion, now: PlacedQuestion): boolean =>
  asksTheSame(old, now) && JSON.stringify(rulesOf(old)) !== JSON.stringify(rulesOf(now));
