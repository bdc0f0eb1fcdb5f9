import { coefficientOf } from "./form.ts";
import { type Expression, isWhole, partsOf, type Statement, variablesOf } from "./tree.ts";

/** What is multiplied or divided, each with its power. */
function factorsOf(expression: Expression, power = 1): { base: Expression; power: number }[] {
  if (!("args" in expression)) return [{ base: expression, power }];
  const { op, args } = expression;
  if (op === "*" || op === "/" || op === "-") return args.flatMap((each) => factorsOf(each, power));
  if (op === "^" && isWhole(args[1]!)) return factorsOf(args[0]!, power * Number(args[1].text));
  return [{ base: expression, power }];
}

export const isSum = ({ op }: Expression): boolean => op === "+";

/** The key sets the standard: as many factors, and no number left in a bracket that the key has taken out. */
export function isAsFactored(answer: Statement, key: Statement): boolean {
  const ofNumbers = variablesOf(key.sides).length === 0;
  const counts = (base: Expression): boolean => (ofNumbers ? coefficientOf(base) > 1n : variablesOf([base]).length > 0);
  const measure = ({ sides }: Statement): { factors: number; loose: number } => {
    const all = sides.flatMap((side) => factorsOf(side));
    return {
      factors: all.reduce((sum, { base, power }) => sum + (counts(base) ? power : 0), 0),
      loose: sides.filter(isSum).length + all.filter(({ base }) => isSum(base) && coefficientOf(base) > 1n).length,
    };
  };
  const [given, wanted] = [measure(answer), measure(key)];
  return given.factors >= wanted.factors && given.loose <= wanted.loose;
}

const termsOf = (expression: Expression): Expression[] =>
  expression.op === "+" ? expression.args.flatMap(termsOf) : [expression];

export const countTerms = ({ sides }: Statement): number => sides.flatMap(termsOf).length;

/** How many sums are still multiplied, negated or raised to a power. */
export function countBrackets({ sides }: Statement): number {
  return sides.flatMap(partsOf).flatMap((part) => {
    if (part.op === "*" || part.op === "-") return part.args.filter(isSum);
    return part.op === "^" && isSum(part.args[0]!) ? [part] : [];
  }).length;
}
