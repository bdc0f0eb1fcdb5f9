import { CONSTANTS, type Expression, type Operator } from "./tree.ts";
import {
  absolute,
  add,
  divide,
  fromDecimal,
  isKnown,
  multiply,
  negate,
  nonZero,
  power,
  signOf,
  toFloat,
  UNKNOWN,
  type Value,
  whole,
} from "./value.ts";

const ln = (value: Value): number => (signOf(value) > 0 ? Math.log(toFloat(value)) : Number.NaN);

/** Large angles lose digits, and sin(π) must be 0 although the float π is not π. */
function circular(wave: (angle: number) => number, value: Value): number {
  const angle = toFloat(value);
  if (Math.abs(angle) > 100) return UNKNOWN;
  return Math.abs(wave(angle)) < 1e-15 * Math.abs(angle) ? 0 : wave(angle);
}

/** Stops at the first step without a known value, which later steps could hide. */
function fold(values: Value[], step: (a: Value, b: Value) => Value): Value {
  return values.reduce((total, value) => (isKnown(total) ? step(total, value) : total));
}

const OPERATIONS: Record<Operator, (...values: Value[]) => Value> = {
  "+": (...terms) => fold(terms, add),
  "*": (...factors) => fold(factors, multiply),
  "-": negate,
  "/": divide,
  "^": power,
  "%": (value) => divide(value, whole(100)),
  mixed: (integer, top, bottom) => add(integer, divide(top, bottom)),
  abs: absolute,
  sqrt: (value) => power(value, 0.5),
  root: (value, degree) => (signOf(degree) === 0 ? Number.NaN : power(value, divide(whole(1), degree))),
  exp: (value) => nonZero(Math.exp(toFloat(value))),
  ln,
  log: (value, base) => ln(value) / (ln(base) || Number.NaN),
  sin: (angle) => circular(Math.sin, angle),
  cos: (angle) => circular(Math.cos, angle),
  tan: (angle) => (circular(Math.cos, angle) === 0 ? Number.NaN : circular(Math.tan, angle)),
  arcsin: (value) => Math.asin(toFloat(value)),
  arccos: (value) => Math.acos(toFloat(value)),
  arctan: (value) => Math.atan(toFloat(value)),
};

/** Gives each variable a value. */
export type Point = (name: string) => Value;

export function evaluate(expression: Expression, point: Point = () => Number.NaN): Value {
  if (!("args" in expression)) {
    const { op, text } = expression;
    return op === "number" ? fromDecimal(text) : (CONSTANTS.get(text) ?? point(text));
  }
  const values = expression.args.map((argument) => evaluate(argument, point));
  return values.find((value) => !isKnown(value)) ?? OPERATIONS[expression.op](...values);
}
