import { type Expression, isWhole, partsOf, type Statement } from "./tree.ts";
import { gcd } from "./value.ts";

/** Equal for two statements that are written alike, but for spelling, needless brackets and where a minus stands. */
export function shapeOf({ sides, signs }: Statement, order: "as-written" | "any-order" = "as-written"): string {
  const join = (parts: string[], op: string): string => (order === "any-order" ? parts.sort() : parts).join(op);
  const flat = (expression: Expression, op: string): Expression[] =>
    "args" in expression && expression.op === op ? expression.args.flatMap((each) => flat(each, op)) : [expression];

  function shape(expression: Expression): string {
    if (!("args" in expression)) return expression.text.replace(/^\./, "0.").replace(/(\.\d*[1-9])0+$|\.0*$/, "$1");
    const { op, args } = expression;
    if (op === "-") return `-${shape(args[0]!)}`;
    if (op === "+") return `(${join(flat(expression, op).map(shape), op)})`;
    if (op !== "*" && op !== "/") return `${op}(${args.map(shape).join()})`;
    const parts = (op === "*" ? flat(expression, op) : args).map(shape);
    const bare = parts.map((part) => part.replace(/^-+/, ""));
    const minuses = "-".repeat(parts.join("").length - bare.join("").length);
    return `${minuses}(${op === "*" ? join(bare, op) : bare.join(op)})`;
  }
  return join(sides.map(shape), "|") + (order === "as-written" ? signs.join("") : "");
}

const unsigned = (expression: Expression): Expression => (expression.op === "-" ? expression.args[0]! : expression);

/** Whether this is one number, as opposed to arithmetic that is still to be done. */
export function isPlainNumber(expression: Expression): boolean {
  const number = unsigned(expression);
  if (!("args" in number)) return number.op === "number";
  const [first, second] = number.args as [Expression, Expression];
  switch (number.op) {
    case "mixed":
      return true;
    case "%":
      return isPlainNumber(first);
    case "/": {
      const minuses = [expression, first, second].filter((part) => part.op === "-").length;
      return minuses <= 1 && isWhole(unsigned(first)) && isWhole(unsigned(second));
    }
    case "*":
      return number.args.length === 2 && first.op === "number" && isPowerOfTen(second);
    default:
      return false;
  }
}

function isPowerOfTen(expression: Expression): boolean {
  if (expression.op !== "^") return false;
  const [base, exponent] = expression.args as [Expression, Expression];
  return isWhole(base) && base.text === "10" && isWhole(unsigned(exponent));
}

/** The whole number that plainly divides an expression: 6 for 6x + 12. */
export function coefficientOf(expression: Expression): bigint {
  if (isWhole(expression)) return BigInt(expression.text);
  if (expression.op === "+") return expression.args.map(coefficientOf).reduce(gcd);
  if (expression.op !== "*" && expression.op !== "-") return 1n;
  return expression.args.map(coefficientOf).reduce((a, b) => a * b);
}

const SQUARES = [2n, 3n, 5n, 7n, 11n, 13n].map((prime) => prime * prime);

/** No fraction in it can be cancelled by a number, and no square root hides a small square. */
export function isReduced(expression: Expression): boolean {
  if (!("args" in expression)) return true;
  const { op, args } = expression;
  if (op === "/" || op === "mixed") {
    const [top, bottom] = args.slice(-2) as [Expression, Expression];
    if (gcd(coefficientOf(top), coefficientOf(bottom)) > 1n || (isWhole(bottom) && bottom.text === "1")) return false;
  }
  if (op === "sqrt" && SQUARES.some((square) => coefficientOf(args[0]!) % square === 0n)) return false;
  return args.every(isReduced);
}

/** Counts numbers, letters and doubled signs; a fraction is one number, so x/2 and (1/2)x are equally simple. */
function sizeOf(expression: Expression): number {
  if (!("args" in expression) || isPlainNumber(expression)) return 1;
  const { op, args } = expression;
  const unopened = op === "-" && (args[0]!.op === "-" || args[0]!.op === "+");
  return args.reduce((size, argument) => size + sizeOf(argument), unopened ? 1 : 0);
}

const hasArithmeticLeft = (side: Expression): boolean =>
  partsOf(side).some((part) => (part.op === "*" || part.op === "+") && part.args.filter(isPlainNumber).length > 1);

export function isAsSimple(answer: Statement, key: Statement): boolean {
  // A line of working, such as 4(x/4) = 35 × 4, sets no standard of simplicity.
  if (key.signs.length > 0 && key.sides.some(hasArithmeticLeft)) return true;
  const size = ({ sides }: Statement): number => sides.reduce((total, side) => total + sizeOf(side), 0);
  return size(answer) <= size(key) && (answer.sides.every(isReduced) || !key.sides.every(isReduced));
}
