import type { Grade } from "./key.ts";
import { countBrackets, countTerms, isAsFactored } from "./math/factors.ts";
import { isAsSimple, isReduced, shapeOf } from "./math/form.ts";
import { partsOf, type Statement } from "./math/tree.ts";
import { type Question, right, wrongForm } from "./question.ts";
import { TIPS } from "./tip-codes.ts";

const hasFraction = ({ sides }: Statement): boolean =>
  sides.flatMap(partsOf).some(({ op }) => op === "/" || op === "mixed");

/**
 * Judges the form of an answer that has the right value. A question that shows a formula with the key's own value
 * can only be asking to rewrite it, in whatever language it is put.
 */
export function gradeForm(
  answer: Statement,
  key: Statement,
  question: Question,
  matchesKey: (formula: Statement) => boolean,
): Grade {
  if (question.form === "any" || shapeOf(answer) === shapeOf(key)) return right();
  const { formulas, asksToSimplify } = question.prompt();

  // Where the key merely reorders the question, order is all that tells them apart.
  const order = shapeOf(answer, "any-order") === shapeOf(key, "any-order") ? "as-written" : "any-order";
  const shape = shapeOf(answer, order);
  if (formulas.some((formula) => shapeOf(formula, order) === shape)) {
    return wrongForm(TIPS["copied-question"]);
  }

  if (question.form === "factored") return isAsFactored(answer, key) ? right() : wrongForm(TIPS.factor);
  if (question.form === "expanded" && countBrackets(answer) > countBrackets(key)) return wrongForm(TIPS.expand);
  if (question.form === "expanded" && countTerms(answer) > countTerms(key)) return wrongForm(TIPS["collect-terms"]);
  if (question.form === "lowest-terms" && hasFraction(key) && !hasFraction(answer))
    return wrongForm(TIPS["lowest-terms"]);

  const simple =
    question.form === "lowest-terms"
      ? answer.sides.every(isReduced)
      : isAsSimple(answer, key) || !(question.form || asksToSimplify || formulas.some(matchesKey));
  return simple ? right() : wrongForm(TIPS.simplify);
}
