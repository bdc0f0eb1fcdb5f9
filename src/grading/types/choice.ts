import type { Answer, ChoiceKey, Grade, Key, Option } from "../key.ts";
import { earning, right, unreadable } from "../question.ts";
import { TIPS } from "../tip-codes.ts";
import type { KeyType } from "./key-type.ts";

const chosenIn = ({ options }: ChoiceKey, answer: Answer): Option[] =>
  options.filter(({ id }) => [answer].flat().includes(id));
const rightIn = ({ options }: ChoiceKey): Option[] => options.filter((option) => option.right);
/** Formulas and code keep their backslashes. Elsewhere, one before a punctuation mark is Markdown's escape. */
const unescaped = (text: string): string => text.replace(/(\$[^$]*\$|`[^`]*`)|\\([!-/:-@[-`{-~])/g, "$1$2");
const quoted = ({ text }: Option): string => `"${unescaped(text).replace(/\s+/g, " ")}"`;

export const isPickOne = (key: Key): key is ChoiceKey & { select: "one" } =>
  key.type === "choice" && key.select === "one";

export const isWeighted = ({ options }: ChoiceKey): boolean => options.some(({ weight }) => weight !== undefined);

/** In percent. Among several, a right option with no weight takes an even share of what is left, and a wrong one cancels a right one. */
export function weightOf(key: ChoiceKey, { weight, right }: Option): number {
  if (weight !== undefined || key.select === "one" || !isWeighted(key)) return weight ?? 0;
  const rights = rightIn(key);
  if (!right) return -100 / rights.length;
  const taken = rights.reduce((sum, option) => sum + (option.weight ?? 0), 0);
  return (100 - taken) / rights.filter((option) => option.weight === undefined).length;
}

function gradeChoice(key: ChoiceKey, answer: Answer): Grade {
  const chosen = chosenIn(key, answer);
  if (chosen.length < new Set([answer].flat()).size) return unreadable(TIPS["choose-shown"]);
  if (key.select === "one" && chosen.length !== 1) return unreadable(TIPS["choose-one"]);
  if (chosen.length === 0) return unreadable(TIPS["choose-some"]);
  // The options decide, not their sum, so three times 33.33333% is full marks.
  if (chosen.every((option) => option.right) && (key.select === "one" || chosen.length === rightIn(key).length))
    return right();
  return earning(chosen.reduce((sum, option) => sum + weightOf(key, option), 0) / 100);
}

export const choice: KeyType<ChoiceKey> = {
  grade: gradeChoice,
  input: (key) => key.select,
  answerText: (key) =>
    rightIn(key)
      .map(({ text }) => text)
      .join(key.select === "one" ? " / " : "; "),
  describe: (key) => [
    `choose ${key.select === "one" ? "one" : "any"} of ${key.options.length}`,
    `right: ${rightIn(key)
      .map(quoted)
      .join(key.select === "one" ? " or " : " and ")}`,
    ...key.options.map((option) => option.weight !== undefined && `${option.weight}% for ${quoted(option)}`),
    key.shuffle === false && "not shuffled",
  ],
  feedback: (key, answer) => chosenIn(key, answer).flatMap(({ feedback }) => feedback || []),
  given: (key, answer) => chosenIn(key, answer).map(({ text }) => ({ text })),
  labels: ({ options }) => options.map(({ text }) => text),
  samples: (key) => [rightIn(key).map(({ id }) => id), ...key.options.map(({ id }) => [id])],
  offers: ({ options }) => options.map(({ id }) => id).sort(),
  rules: ({ options }) => options.map(({ id, right, weight }) => String([id, right, weight])).sort(),
};
