import { typeOf } from "../grading/grade.ts";
import type { Answer, Key } from "../grading/key.ts";
import { findSample } from "../grading/types/key-type.ts";

const found = new WeakMap<Key, { right?: Answer; wrong?: Answer }>();

/** Something that the real grader marks right, or wrong. A key may have no wrong answer that we can think of. */
export function answerTo(key: Key, right: boolean): Answer | undefined {
  let answers = found.get(key);
  if (!answers) {
    const type = typeOf(key);
    answers = { right: findSample(type, key, "right"), wrong: findSample(type, key, "wrong") };
    found.set(key, answers);
  }
  return right ? answers.right : answers.wrong;
}
