import type { Grade } from "./key.ts";
import { equivalent, ratioBetween, valuesOf } from "./math/equivalence.ts";
import { isPlainNumber, shapeOf } from "./math/form.ts";
import {
  alone,
  type Expression,
  node,
  partsOf,
  type Sign,
  type Statement,
  solvedFor,
  variablesOf,
} from "./math/tree.ts";
import { absolute, equal, signOf, whole } from "./math/value.ts";
import { type Question, right, wrong, wrongForm } from "./question.ts";
import { gradeForm } from "./simplicity.ts";
import { TIPS } from "./tip-codes.ts";

interface Comparison {
  left: Expression;
  sign: Sign;
  right: Expression;
}

const MIRRORED: Partial<Record<Sign, Sign>> = { ">": "<", "≥": "≤" };

/** Each link of a chain, turned so that inequalities all point one way. */
function comparisonsOf({ sides, signs }: Statement): Comparison[] {
  return signs.map((sign, index) => {
    const [left, right] = [sides[index]!, sides[index + 1]!];
    const mirrored = MIRRORED[sign];
    return mirrored ? { left: right, sign: mirrored, right: left } : { left, sign, right };
  });
}

const differenceOf = ({ left, right }: Comparison): Expression => node("+", left, node("-", right));

/** Left minus right, times each divisor that holds a variable: y = 1/x becomes xy − 1. */
function clearedOf(comparison: Comparison): Expression {
  const difference = differenceOf(comparison);
  const divisors = partsOf(difference)
    .flatMap((part) => (part.op === "/" ? [part.args[1]!] : []))
    .filter((divisor) => variablesOf([divisor]).length > 0);
  const distinct = new Map(divisors.map((divisor) => [shapeOf(alone(divisor), "any-order"), divisor]));
  return distinct.size > 0 ? node("*", difference, ...distinct.values()) : difference;
}

function varies(comparison: Comparison): boolean {
  const values = valuesOf(differenceOf(comparison));
  return values.some((value) => !equal(value, values[0]!));
}

const isSolved = ({ left, sign, right }: Comparison): boolean =>
  solvedFor({ sides: [left, right], signs: [sign] }) !== undefined;

function isUnsolvedZero(key: Comparison): boolean {
  const [name, another] = variablesOf([key.left, key.right]);
  if (!name || another || isSolved(key)) return false;
  return ratioBetween(differenceOf(key), { op: "name", text: name }) !== undefined;
}

function sameComparison(answer: Comparison, key: Comparison): boolean {
  if (answer.sign !== key.sign) return false;
  const symmetric = key.sign === "=" || key.sign === "≠";
  const sameSides = (left: Expression, right: Expression): boolean =>
    equivalent(left, key.left) && equivalent(right, key.right);
  if (sameSides(answer.left, answer.right) || (symmetric && sameSides(answer.right, answer.left))) return true;

  // A divisor may be negative, so only an equation can be multiplied through by it.
  const ratio =
    ratioBetween(differenceOf(answer), differenceOf(key)) ??
    (key.sign === "=" ? ratioBetween(clearedOf(answer), clearedOf(key)) : undefined);
  if (ratio === undefined || !(symmetric ? signOf(ratio) !== 0 : signOf(ratio) > 0)) return false;
  // 0 = 207z says that z is 0, but so does any slip in its coefficient: it may be rearranged or solved, not scaled.
  if (!isSolved(answer) && !equal(absolute(ratio), whole(1)) && isUnsolvedZero(key)) return false;
  // Every false statement is a multiple of 27 = −22, so a key that no variable affects must match side by side.
  return varies(key) && varies(answer);
}

/** Two equations or inequalities are the same when left minus right is proportional, once fractions are cleared. */
function sameRelation(answer: Statement, key: Statement): boolean {
  if (answer.signs.length !== key.signs.length) return false;
  const wanted = comparisonsOf(key);
  const matches = (given: Comparison[]): boolean => given.every((each, index) => sameComparison(each, wanted[index]!));
  return matches(comparisonsOf(answer)) || (wanted.length > 1 && matches(comparisonsOf(answer).reverse()));
}

/** The variable that stands alone in `x = 3`, `y < 2x` or `1 < x < 3`. */
function subjectOf(statement: Statement): string | undefined {
  const middle = statement.sides.length === 3 ? statement.sides[1] : undefined;
  return middle?.op === "name" ? middle.text : solvedFor(statement)?.name;
}

export function gradeEquation(answer: Statement, key: Statement, question: Question): Grade {
  if (shapeOf(answer) === shapeOf(key)) return right();
  if (answer.signs.length === 0) return gradeValueAlone(answer.sides[0]!, key, question);
  if (!sameRelation(answer, key)) return wrong();
  if (question.form === "any") return right();

  const subject = subjectOf(key);
  const isSubject = (side: Expression): boolean => side.op === "name" && side.text === subject;
  const others = ({ sides }: Statement): Expression[] => sides.filter((side) => !isSubject(side));
  const isSolution = variablesOf(others(key)).length === 0;
  const matchesKey = (formula: Statement): boolean => sameRelation(formula, key);
  const { asksToIsolate, asksToTranslate, formulas } = question.prompt();
  if (!subject && asksToTranslate && !asksToIsolate && variablesOf(key.sides).length === 1 && subjectOf(answer)) {
    return wrongForm(TIPS["before-solving"]);
  }
  // A question that shows the key's equation in another form can only be asking to rearrange it.
  if (subject && (isSolution || question.form === "simplified" || asksToIsolate || formulas.some(matchesKey))) {
    if (!answer.sides.some(isSubject) || variablesOf(others(answer)).includes(subject)) {
      return wrongForm(TIPS.isolate);
    }
    if (others(key).every(isPlainNumber) && !others(answer).every(isPlainNumber)) {
      return wrongForm(TIPS["do-arithmetic"]);
    }
  }
  return gradeForm(answer, key, question, matchesKey);
}

function isSolutionOf(key: Statement, value: Expression): boolean {
  const [name, another] = variablesOf(key.sides);
  if (!name || another || variablesOf([value]).length > 0) return false;
  return sameRelation({ sides: [{ op: "name", text: name }, value], signs: ["="] }, key);
}

/** `11/8` answers "solve for x" as well as `x = 11/8` does. */
function gradeValueAlone(value: Expression, key: Statement, question: Question): Grade {
  const solved = key.signs[0] === "=" ? solvedFor(key) : undefined;
  if (!solved) return isSolutionOf(key, value) ? wrongForm(TIPS["whole-equation"]) : wrong();
  if (!equivalent(value, solved.value)) return wrong();
  if (variablesOf([solved.value]).length > 0 && !question.prompt().asksToIsolate)
    return wrongForm(TIPS["whole-equation"]);
  const sides = key.sides.map((side) => (side === solved.value ? value : side));
  return gradeEquation({ sides, signs: key.signs }, key, question);
}
