import { evaluate, type Point } from "./evaluate.ts";
import { type Expression, leavesOf, type Operator, partsOf, variablesOf } from "./tree.ts";
import { divide, equal, type Fraction, isExact, isKnown, multiply, signOf, type Value, whole } from "./value.ts";

/**
 * Each row gives every variable a value of about this size, over this denominator. Sizes vary so that |x − 500| is
 * told from 500 − x, and whole numbers give (−1)^n a value.
 */
const ROWS: [size: number, bottom: number][] = [
  [2, 1009],
  [0.5, 1013],
  [6, 1019],
  [40, 1],
  [0.1, 10007],
  [1e4, 7],
  [-0.7, 1021],
  [-3, 1031],
  [-25, 1],
  [-1e9, 3],
  [1e9, 11],
  [0.3, 1051],
  [-0.2, 1061],
  [1, 1033],
  [300, 13],
  [-8, 1039],
  [4, 1049],
  [-300, 17],
];
/** In the rows before this one all variables share a sign; from here on their signs differ. */
const FIRST_MIXED_ROW = 13;
const MIN_AGREEMENTS = 3;

function sample(row: number, variable: number): Fraction {
  const [size, bottom] = ROWS[row]!;
  const spread = 0.6 + (((row + 1) * Math.SQRT2 * (variable + 1) ** 1.5) % 1);
  const flipped = row >= FIRST_MIXED_ROW && (variable >> ((row - FIRST_MIXED_ROW) % 3)) % 2 === 1;
  return { top: BigInt(Math.round(size * spread * bottom) * (flipped ? -1 : 1)), bottom: BigInt(bottom) };
}

const columns: Fraction[][] = [];

function pointsFor(expressions: Expression[]): Point[] {
  const names = variablesOf(expressions);
  while (columns.length < names.length) columns.push(ROWS.map((_, row) => sample(row, columns.length)));
  const points = ROWS.map(
    (_, row): Point =>
      (name) =>
        columns[names.indexOf(name)]![row]!,
  );
  return names.length > 0 ? points : points.slice(0, 1);
}

/** The known values that an expression takes at the sample points. */
export const valuesOf = (expression: Expression): Value[] =>
  pointsFor([expression])
    .map((point) => evaluate(expression, point))
    .filter(isKnown);

/** A long decimal can come closer to a root or to π than floats can see. */
function hasLongNumber(answer: Expression, key: Expression): boolean {
  const isLong = (text: string): boolean => text.replace(/e.*|\./g, "").replace(/^0+|0+$/g, "").length > 7;
  return leavesOf([answer]).some(({ text }) => isLong(text) && !leavesOf([key]).some((leaf) => leaf.text === text));
}

const uses = (expression: Expression, ...operators: Operator[]): boolean =>
  partsOf(expression).some(({ op }) => operators.includes(op as Operator));

/** The laws of logarithms are taught for positive arguments. But whoever writes ln|x| means the negative ones too. */
const assumesPositive = (answer: Expression, key: Expression): boolean =>
  uses(answer, "ln", "log") && uses(key, "ln", "log") && uses(answer, "abs") === uses(key, "abs");

/** The factor by which the answer is the key everywhere, if there is one. They must also exist at the same points. */
export function ratioBetween(answer: Expression, key: Expression, required?: Value): Value | undefined {
  const points = pointsFor([key, answer]);
  let ratio = required;
  let agreements = 0;
  let rounded = false;
  for (const point of points) {
    const [given, wanted] = [evaluate(answer, point), evaluate(key, point)];
    if (!isKnown(given) || !isKnown(wanted)) {
      const onlyOneExists = (Number.isNaN(given) && isKnown(wanted)) || (Number.isNaN(wanted) && isKnown(given));
      if (onlyOneExists && !assumesPositive(answer, key)) return undefined;
      continue;
    }
    if (signOf(wanted) !== 0) ratio ??= divide(given, wanted);
    if (!equal(given, multiply(wanted, ratio ?? whole(1)))) return undefined;
    rounded ||= !isExact(given) || !isExact(wanted);
    agreements++;
  }
  const convincing = agreements >= Math.min(MIN_AGREEMENTS, points.length) && !(rounded && hasLongNumber(answer, key));
  return convincing ? ratio : undefined;
}

export const equivalent = (answer: Expression, key: Expression): boolean =>
  ratioBetween(answer, key, whole(1)) !== undefined;

const dividesByVariable = (expression: Expression): boolean =>
  "args" in expression &&
  ((expression.op === "/" && variablesOf([expression.args[1]!]).length > 0) ||
    (expression.op === "^" && expression.args[1]!.op === "-") ||
    expression.args.some(dividesByVariable));

const SMALL_WHOLES = Array.from({ length: 25 }, (_, index) => whole(index - 12));

/** Sampling misses single points, such as x = 1 in (x² − 1)/(x − 1). This looks where exercises put them. */
export function hasHole(answer: Expression, key: Expression): boolean {
  if (!dividesByVariable(answer)) return false;
  const names = variablesOf([key]);
  const points = SMALL_WHOLES.flatMap((value): Point[] => [
    () => value,
    ...(names.length > 1 ? names : []).map(
      (moved): Point =>
        (name) =>
          name === moved ? value : whole(1),
    ),
  ]);
  return points.some((point) => Number.isNaN(evaluate(answer, point)) && isKnown(evaluate(key, point)));
}
