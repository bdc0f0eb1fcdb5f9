import { TutorError } from "../../error.ts";
import { keyProblem, typeOf } from "../../grading/grade.ts";
import type { Key } from "../../grading/key.ts";
import { notationOf } from "../../grading/math/notation.ts";
import type { Question } from "../course.ts";
import { sha256Hex } from "../names.ts";
import { quote } from "../problems.ts";
import { fill } from "./fill.ts";
import { drawValues, readRule, refuse, type Values } from "./variables.ts";

/** What shares one draw: a question alone, or an exercise with its steps. */
export interface Varying {
  questions: Pick<Question, "key" | "hints" | "variables">[];
}

export const varies = ({ questions }: Varying): boolean => questions[0]?.variables !== undefined;

function checkKey(key: Key, values: Values): void {
  if (key.type === "gaps") for (const gap of key.gaps) checkKey(gap.key, values);
  if (key.type === "typed") {
    for (const line of [...key.accepted, ...(key.wrong ?? []).map(({ answer }) => answer)]) {
      const problem = keyProblem(line);
      if (problem) refuse(`The key ${quote(line)} cannot be read. ${problem}`, values);
    }
  }
  const shown = typeOf(key).labels?.(key) ?? [];
  const twice = shown.find((text, at) => shown.indexOf(text) < at);
  if (twice) refuse(`${quote(twice)} is given twice. Rule that out with a condition such as "Let: a != b".`, values);
}

/** Gives a function that makes each seed's variant, or throws a `TutorError` with the values that spoil it. */
function variantMaker<Whole extends Varying>(whole: Whole, language?: string): (seed: number) => Whole {
  const names = new Set<string>();
  const rules = whole.questions[0]!.variables!.map((line) => readRule(line, names));
  return (seed) => {
    const values = drawValues(rules, seed);
    const variant = fill(whole, values, notationOf(language).decimal);
    for (const part of variant.questions.flatMap((question) => [question, ...question.hints]))
      if (part.key) checkKey(part.key, values);
    return variant;
  };
}

/** The result, or why the author's lines give none. */
export function attempt<Result>(action: () => Result): Result | TutorError {
  try {
    return action();
  } catch (error) {
    if (error instanceof TutorError) return error;
    throw error;
  }
}

/**
 * A rare failure that the checker did not meet gives way to seed 0, which every course that loads can make.
 * A draft that cannot even make that is left as it is.
 */
export function variantOf<Whole extends Varying>(whole: Whole, seed = 0, language?: string): Whole {
  if (!varies(whole)) return whole;
  const variant = attempt(() => variantMaker(whole, language)(seed));
  if (!(variant instanceof TutorError)) return variant;
  return seed === 0 ? whole : variantOf(whole, 0, language);
}

const CHECKED_VARIANTS = 100;

const MOST_REMEMBERED = 50_000;
/** Hashes of what has passed in full. The editor checks a whole course after each save, which changes little of it. */
const sound = new Set<string>();

/** The first failure among the variants. */
export function variantProblem(whole: Varying, count = CHECKED_VARIANTS): string | undefined {
  const hash = sha256Hex(JSON.stringify(whole));
  if (sound.has(hash)) return undefined;
  const failure = attempt(() => {
    const make = variantMaker(whole);
    for (let seed = 0; seed < count; seed++) make(seed);
  });
  if (sound.size === MOST_REMEMBERED) sound.clear();
  if (!failure && count === CHECKED_VARIANTS) sound.add(hash);
  return failure?.message;
}
