import { grade } from "../grading/grade.ts";
import type { Answer, Key } from "../grading/key.ts";
import { rightSides } from "../grading/types/matching.ts";

const found = new WeakMap<Key, { right?: Answer; wrong?: Answer }>();

/** Something that the real grader marks right, or wrong. A key may have no wrong answer that we can think of. */
export function answerTo(key: Key, right: boolean): Answer | undefined {
  let answers = found.get(key);
  if (!answers) {
    const marked = (verdict: string): Answer | undefined =>
      candidates(key).find((answer) => grade(key, answer, { locale: "en" }).verdict === verdict);
    answers = { right: marked("right"), wrong: marked("wrong") };
    found.set(key, answers);
  }
  return right ? answers.right : answers.wrong;
}

function candidates(key: Key): Answer[] {
  if (key.type === "choice") {
    return [key.options.filter(({ right }) => right).map(({ id }) => id), ...key.options.map(({ id }) => [id])];
  }
  if (key.type === "open") return [];
  if (key.type === "ordering") return [key.items, key.items.toReversed()];
  if (key.type === "matching")
    return [key.pairs.map(({ right }) => right), ...rightSides(key).map((side) => key.pairs.map(() => side))];
  if (key.type === "gaps")
    return [true, false].map((right) =>
      key.gaps.map((gap) => String(answerTo(gap.key, right) ?? answerTo(gap.key, true) ?? "")),
    );
  // A unit stands before the tolerance or after it.
  const bare = [/\s*(±|\+\/?-).*/, /\s*(±|\+\/?-)\s*\S+/].flatMap((tolerance) =>
    key.accepted.map((written) => written.replace(/^([$`])(.*)\1$/, "$2").replace(tolerance, "")),
  );
  return [...bare, ...key.accepted, "987654", `${bare[0]}987`, ...bare.map((text) => `987${text.replace("-", "")}`)];
}
