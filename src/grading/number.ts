import type { Grade } from "./key.ts";
import { evaluate } from "./math/evaluate.ts";
import { isPlainNumber } from "./math/form.ts";
import { alone, type Expression, node, type Statement, solvedFor, variablesOf } from "./math/tree.ts";
import { absolute, equal, isExact, isKnown, multiply, signOf, subtract, toFloat, type Value } from "./math/value.ts";
import { type Question, right, wrong, wrongForm } from "./question.ts";
import { gradeForm } from "./simplicity.ts";
import { TIPS } from "./tip-codes.ts";

export interface NumberKey {
  written: Expression;
  value: Value;
  tolerance?: Value;
}

/** A margin in percent is relative, unless the number is a percentage too: `50% ± 2%` runs from 48% to 52%. */
export function numberKey(written: Expression, margin?: Expression): NumberKey {
  const value = evaluate(written);
  if (!margin) return { written, value };
  const relative = margin.op === "%" && !withoutPercent(written);
  return { written, value, tolerance: relative ? multiply(evaluate(margin), absolute(value)) : evaluate(margin) };
}

function withoutPercent(expression: Expression): Expression | undefined {
  if (expression.op === "%") return expression.args[0];
  const inner = expression.op === "-" && withoutPercent(expression.args[0]!);
  return inner ? node("-", inner) : undefined;
}

function isWithin(expression: Expression, { value, tolerance }: NumberKey): boolean {
  const given = evaluate(expression);
  if (!isKnown(given)) return false;
  if (tolerance === undefined) return equal(given, value);
  if (!isExact(given)) return Math.abs(given - toFloat(value)) <= toFloat(tolerance);
  return signOf(subtract(absolute(subtract(given, value)), tolerance)) <= 0;
}

export function gradeNumber(answer: Statement, key: NumberKey, question: Question): Grade {
  const solved = answer.signs[0] === "=" ? solvedFor(answer) : undefined;
  const number = answer.signs.length === 0 ? answer.sides[0] : solved?.value;
  if (!number) return wrong();
  if (!isWithin(number, key)) return gradePercentSign(number, key);

  if (solved && !asksFor(solved.name, question)) return wrongForm(TIPS["just-number"]);
  if (question.form === "any") return right();
  if (!isPlainNumber(number)) return wrongForm(TIPS["single-number"]);
  const matchesKey = ({ sides }: Statement): boolean => sides.length === 1 && isWithin(sides[0]!, key);
  return gradeForm(alone(number), alone(key.written), question, matchesKey);
}

/** `x = 3` is welcome where x is the question's only variable, and is not given there. */
function asksFor(name: string, question: Question): boolean {
  const { formulas } = question.prompt();
  const given = formulas.map(solvedFor).some((solved) => solved && isPlainNumber(solved.value));
  return !given && variablesOf(formulas.flatMap(({ sides }) => sides)).join() === name;
}

/** Asked "what percent?", learners cannot know whether the key has the sign. */
function gradePercentSign(number: Expression, key: NumberKey): Grade {
  const bare = withoutPercent(number);
  if (withoutPercent(key.written)) {
    return !bare && isWithin(node("%", number), key) ? wrongForm(TIPS["add-percent"]) : wrong();
  }
  return bare && isWithin(bare, key) ? wrongForm(TIPS["no-percent"]) : wrong();
}
