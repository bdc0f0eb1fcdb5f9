import type { Answer, Grade, GradeOptions, Input, Key, Verdict } from "../key.ts";

/** One part of an answer. It is the author's Markdown, unless the learner typed it. */
export interface Given {
  text: string;
  typed?: true;
}

/** All that grading knows of one type of question. */
export interface KeyType<Own extends Key> {
  grade(key: Own, answer: Answer, options?: GradeOptions): Grade;
  input(key: Own): Input;
  /** The right answer in Markdown. */
  answerText(key: Own): string;
  /** How the key was read, in clauses for its author. */
  describe(key: Own): (string | false | undefined)[];
  /** The author's notes on an answer, in Markdown. */
  feedback?(key: Own, answer: Answer, options?: GradeOptions): string[];
  given(key: Own, answer: Answer): Given[];
  /** What a learner must tell apart, so no variant may make two alike. */
  labels?(key: Own): string[];
  /** Answers for a simulated learner to try. The grader says which are right. */
  samples(key: Own): Answer[];
  /** What the learner is offered. While it stays the same, old answers can be marked again. */
  offers(key: Own): unknown;
  /** What decides marks, as feedback does not. */
  rules(key: Own): unknown;
}

export const findSample = <Own extends Key>(type: KeyType<Own>, key: Own, verdict: Verdict): Answer | undefined =>
  type.samples(key).find((answer) => type.grade(key, answer, { locale: "en" }).verdict === verdict);
