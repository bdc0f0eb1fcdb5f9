import type { Answer, Grade, GradeOptions, Input, Key } from "./key.ts";
import { choice } from "./types/choice.ts";
import { gaps } from "./types/gaps.ts";
import type { KeyType } from "./types/key-type.ts";
import { matching } from "./types/matching.ts";
import { open } from "./types/open.ts";
import { ordering } from "./types/ordering.ts";
import { typed } from "./types/typed.ts";

export { keyDoubt, keyProblem } from "./answer-line.ts";

const TYPES: { [Own in Key as Own["type"]]: KeyType<Own> } = { choice, typed, open, gaps, matching, ordering };

export const typeOf = (key: Key): KeyType<Key> => TYPES[key.type];

export const grade = (key: Key, answer: Answer, options?: GradeOptions): Grade =>
  typeOf(key).grade(key, answer, options);

/** Grades against the text after `Answer:`, or against several such alternatives. */
export function gradeAnswer(key: string | string[], answer: string, options?: GradeOptions): Grade {
  return grade({ type: "typed", accepted: [key].flat() }, answer, options);
}

/** Which control to show. */
export const inputOf = (key: Key): Input => typeOf(key).input(key);

/** The right answer in Markdown, for the solution. */
export const answerText = (key: Key): string => typeOf(key).answerText(key);

export const feedbackOn = (key: Key, answer: Answer, options: GradeOptions): string[] =>
  typeOf(key).feedback?.(key, answer, options) ?? [];
