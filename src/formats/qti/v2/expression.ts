import { CALCULATIONS } from "../../../grading/math/functions.ts";
import type { Random } from "../../../teaching/random.ts";
import { refuse } from "../item.ts";
import { all, idOf, type Node, textOf } from "../node.ts";

export type Single = string | number | boolean;
export type Value = Single | Single[] | null;

/** The variables of one attempt at an item. */
export interface State {
  values: Map<string, Value>;
  correct: Map<string, Value>;
  mapped(response: string): number;
  random: Random;
}

export const listOf = (value: Value | undefined): Single[] =>
  value === null || value === undefined ? [] : [value].flat();

export function parseValue(text: string, baseType = ""): Single {
  if (baseType === "integer" || baseType === "float") return Number(text);
  if (baseType === "boolean") return text === "true";
  return baseType === "pair" ? text.split(/\s+/).sort().join(" ") : text.replace(/\s+/g, " ");
}

/** An attribute that holds a number, or the name of a variable. */
export function numberIn(text: string | undefined, state: State, otherwise = 0): number {
  return text === undefined ? otherwise : Number(state.values.get(text.replace(/[{}]/g, "")) ?? text);
}

export function rounded(value: number, mode: string | undefined, figures: number): string {
  const digits = Math.min(figures || 0, 20);
  return mode === "decimalPlaces" ? value.toFixed(Math.max(digits, 0)) : value.toPrecision(Math.max(digits, 1));
}

/** The lowest and highest value that an `equal` takes for `value`. */
export function toleratedRange({ attributes }: Node, value: number, state: State): [number, number] {
  const { toleranceMode = "exact", tolerance = "0" } = attributes;
  const [below = 0, above = below] = tolerance
    .trim()
    .split(/\s+/)
    .map((text) => numberIn(text, state));
  const unit = toleranceMode === "relative" ? Math.abs(value) / 100 : Number(toleranceMode === "absolute");
  return [value - below * unit, value + above * unit];
}

const same = (a: Single | undefined, b: Single | undefined): boolean =>
  typeof a === "number" || typeof b === "number"
    ? Math.abs(Number(a) - Number(b)) <= 1e-12 * Math.abs(Number(a))
    : a === b;

const arithmetic = new Map<string, (...terms: number[]) => number | boolean>(
  Object.entries({
    sum: (...terms) => terms.reduce((a, b) => a + b, 0),
    product: (...terms) => terms.reduce((a, b) => a * b, 1),
    subtract: (a, b) => a - b,
    divide: (a, b) => a / b,
    power: (a, b) => a ** b,
    integerDivide: (a, b) => Math.floor(a / b),
    integerModulus: (a, b) => a - Math.floor(a / b) * b,
    integerToFloat: (a) => a,
    truncate: Math.trunc,
    round: Math.round,
    gcd: CALCULATIONS.get("gcd")!.apply,
    lcm: CALCULATIONS.get("lcm")!.apply,
    min: Math.min,
    max: Math.max,
    lt: (a, b) => a < b,
    lte: (a, b) => a <= b,
    gt: (a, b) => a > b,
    gte: (a, b) => a >= b,
  } satisfies Record<string, (...terms: number[]) => number | boolean>),
);

const mean = CALCULATIONS.get("mean")!.apply;
const variance =
  (lost: number) =>
  (...values: number[]): number => {
    const centre = mean(...values);
    return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - lost);
  };

const { sin, cos, tan, asin, acos, atan, exp, abs, floor, ceil } = Math;
const functions = new Map(
  Object.entries({
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    exp,
    abs,
    floor,
    ceil,
    ln: Math.log,
    log: Math.log10,
    signum: Math.sign,
    mean,
    popVariance: variance(0),
    sampleVariance: variance(1),
    popSD: (...values: number[]) => Math.sqrt(variance(0)(...values)),
    sampleSD: (...values: number[]) => Math.sqrt(variance(1)(...values)),
  }),
);

/** The value of a QTI expression. As in the specification, most operators give null for a null. */
export function evaluate(node: Node | undefined, state: State): Value {
  if (!node) return null;
  const { name, attributes } = node;
  if (name === "repeat") return repeated(node, state);
  const operands = node.children.map((child) => evaluate(child, state));
  const flat = operands.flatMap(listOf);
  const number = (attribute: string, otherwise?: number): number => numberIn(attributes[attribute], state, otherwise);
  switch (name) {
    case "baseValue":
      return parseValue(textOf(node), attributes.baseType);
    case "variable":
      return state.values.get(idOf(node)) ?? null;
    case "correct":
      return state.correct.get(idOf(node)) ?? null;
    case "mapResponse":
      return state.mapped(idOf(node));
    case "null":
      return null;
    case "isNull":
      return flat.length === 0;
    case "multiple":
      return limited(flat).toSorted();
    case "ordered":
      return limited(flat);
    case "containerSize":
      return flat.length;
    case "and":
      return operands.includes(false) ? false : operands.includes(null) ? null : true;
    case "or":
      return operands.includes(true) ? true : operands.includes(null) ? null : false;
    case "mathConstant":
      return attributes.name === "pi" ? Math.PI : Math.E;
    case "randomFloat":
      return number("min") + state.random() * (number("max") - number("min"));
    case "randomInteger": {
      const count = floor((number("max") - number("min")) / number("step", 1)) + 1;
      return number("min") + number("step", 1) * floor(state.random() * count);
    }
  }
  if (operands.includes(null)) return null;
  const [a = [], b = []] = operands.map(listOf);
  const [x = 0, y = 0] = flat.map(Number);
  const round = (value: number): number => Number(rounded(value, attributes.roundingMode, number("figures")));
  const [first = "", second = ""] = flat.map((text) =>
    attributes.caseSensitive === "false" ? String(text).toLowerCase() : String(text),
  );
  switch (name) {
    case "not":
      return !a[0];
    case "match":
      return a.length === b.length && a.every((value, at) => same(value, b[at]));
    case "member":
      return a.length > 1 ? a.some((value) => same(value, b[0])) : b.some((value) => same(value, a[0]));
    case "contains":
      return b.every((value) => a.includes(value));
    case "delete":
      return b.filter((value) => !same(value, a[0]));
    case "index":
      return a[number("n") - 1] ?? null;
    case "random":
      return a[floor(state.random() * a.length)] ?? null;
    case "stringMatch":
      return first === second;
    case "substring":
      return second.includes(first);
    case "roundTo":
      return round(x);
    case "equalRounded":
      return round(x) === round(y);
    case "fieldValue":
      return field(first, attributes.fieldIdentifier);
    case "equal": {
      // Authors put the key second, and mean the tolerance to be around it.
      const [low, high] = toleratedRange(node, y, state);
      return same(x, y) || (low <= x && x <= high);
    }
  }
  const operator = /^(math|stats)Operator$/.test(name) ? functions.get(attributes.name ?? "") : arithmetic.get(name);
  if (!operator)
    refuse(`Its processing uses ${attributes.name ?? attributes.class ?? name}, which cannot be evaluated here.`);
  const result = (operator as (...terms: number[]) => number | boolean)(...flat.map(Number));
  return typeof result === "boolean" || Number.isFinite(result) ? result : null;
}

function repeated(node: Node, state: State): Single[] {
  const times = numberIn(node.attributes.numberRepeats, state);
  if (times > 100 || all(node, "repeat").length > 0)
    refuse("It repeats a draw more than 100 times, or within a repeat.");
  const once = (): Single[] => node.children.flatMap((child) => listOf(evaluate(child, state)));
  return limited(Array.from({ length: times }, once).flat());
}

const limited = (values: Single[]): Single[] =>
  values.length > 1000 ? refuse("It makes a list of more than 1,000 values.") : values;

/** A typed number's record: its value, and how many decimal places and significant figures were typed. */
function field(typed: string, name: string | undefined): Value {
  const digits = typed.replace(/e.*/i, "");
  if (name === "ndp") return digits.split(".")[1]?.length ?? 0;
  if (name === "nsf") return digits.replace(/\D/g, "").replace(/^0+/, "").length;
  return name === "stringValue" ? typed : Number(typed);
}
