import type { Grade } from "./key.ts";
import { equivalent, ratioBetween, valuesOf } from "./math/equivalence.ts";
import { isPlainNumber, shapeOf } from "./math/form.ts";
import { type Expression, node, type Sign, type Statement, solvedFor, variablesOf } from "./math/tree.ts";
import { absolute, equal, signOf, whole } from "./math/value.ts";
import { type Question, right, wrong, wrongForm } from "./question.ts";
import { gradeForm } from "./simplicity.ts";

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

  const ratio = ratioBetween(differenceOf(answer), differenceOf(key));
  if (ratio === undefined || !(symmetric ? signOf(ratio) !== 0 : signOf(ratio) > 0)) return false;
  // 0 = 207z says that z is 0, but so does any slip in its coefficient: it may be rearranged or solved, not scaled.
  if (!isSolved(answer) && !equal(absolute(ratio), whole(1)) && isUnsolvedZero(key)) return false;
  // Every false statement is a multiple of 27 = −22, so a key that no variable affects must match side by side.
  const values = valuesOf(differenceOf(key));
  return values.some((value) => !equal(value, values[0]!));
}

/** Two equations or inequalities are the same when left minus right is proportional. */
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
  if (subject && (isSolution || question.form === "simplified" || question.prompt().asksToIsolate)) {
    if (!answer.sides.some(isSubject) || variablesOf(others(answer)).includes(subject)) {
      return wrongForm("That is equivalent. Now get the variable alone on one side.");
    }
    if (others(key).every(isPlainNumber) && !others(answer).every(isPlainNumber)) {
      return wrongForm("That is equivalent. Now work out the arithmetic.");
    }
  }
  return gradeForm(answer, key, question, (formula) => sameRelation(formula, key));
}

/** `11/8` answers "solve for x" as well as `x = 11/8` does. */
function gradeValueAlone(value: Expression, key: Statement, question: Question): Grade {
  const solved = key.signs[0] === "=" ? solvedFor(key) : undefined;
  if (!solved || !equivalent(value, solved.value)) return wrong();
  if (variablesOf([solved.value]).length > 0 && !question.prompt().asksToIsolate) {
    return wrongForm("Write the whole equation, with its equals sign.");
  }
  const sides = key.sides.map((side) => (side === solved.value ? value : side));
  return gradeEquation({ sides, signs: key.signs }, key, question);
}
