import type { Question } from "../../course/course.ts";
import { grade } from "../../grading/grade.ts";
import type { Answer, ChoiceKey, TypedKey } from "../../grading/key.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { type Random, seededRandom, shuffled } from "../../teaching/random.ts";

const known = new WeakMap<Question, Answer[]>();

/** A wrong answer that a person might give, if we can think of one. Each question has a favourite. */
export function plausibleMistake(question: Question, random: Random): Answer | undefined {
  const mistakes = getOrCreate(known, question, () => mistakesOn(question));
  return mistakes[Math.floor(random() ** 2 * mistakes.length)];
}

/** Those that the author foresaw come first. */
function mistakesOn({ id, key }: Question): Answer[] {
  if (key.type !== "typed" && key.type !== "choice") return [];
  const foreseen = key.type === "typed" ? (key.wrong ?? []).map(({ answer }) => answer) : [];
  const others: Answer[] = key.type === "typed" ? nearMisses(key) : wrongChoices(key);
  return [...foreseen, ...shuffled(others, seededRandom(id))].filter(
    (answer) => grade(key, answer, { locale: "en" }).verdict === "wrong",
  );
}

/** Where many can be chosen, one too many or one too few. */
function wrongChoices({ options, select }: ChoiceKey): string[][] {
  if (select === "one") return options.map(({ id }) => [id]);
  return options.map((slip) => options.filter((option) => option.right !== (option === slip)).map(({ id }) => id));
}

/** A small count is out by one or two, and a larger number by a factor. */
function nearMisses({ accepted }: TypedKey): string[] {
  const value = Number.parseFloat(accepted[0]!);
  if (Number.isNaN(value)) return [];
  const isCount = Number.isInteger(value) && value >= 0 && value < 40;
  const misses = isCount
    ? [value + 1, value - 1, value + 2].filter((miss) => miss >= 0)
    : [value * 2, value / 2, value * 10];
  return misses.map(String);
}
