type Calculation = (...values: number[]) => number;

/** Drops the dust of binary fractions, so that 0.1 + 0.2 is 0.3. */
export const tidy = (value: number): number => (Number.isSafeInteger(value) ? value : Number(value.toPrecision(14)));

/** Halves go away from zero, as at school. */
export const round = (value: number, decimals = 0): number =>
  tidy((Math.sign(value) * Math.round(tidy(Math.abs(value) * 10 ** decimals))) / 10 ** decimals);

export const toFigures = (value: number, figures: number): number =>
  value === 0 ? 0 : round(value, figures - 1 - Math.floor(Math.log10(Math.abs(value))));

/** A longer product of whole numbers overflows. */
const MOST_FACTORS = 170;

function perm(from: number, taken: number): number {
  if (![from, taken].every(Number.isInteger) || taken < 0 || from < 0 || taken > MOST_FACTORS) return Number.NaN;
  return Array.from({ length: taken }, (_, at) => from - at).reduce((product, factor) => product * factor, 1);
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));
const sum: Calculation = (...values) => values.reduce((total, value) => total + value, 0);

function median(...values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

const { abs, acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, expm1, log10, log1p, log2, sign } = Math;
const { sin, sinh, sqrt, cbrt, tan, tanh } = Math;

const OF_ONE: Record<string, Calculation> = {
  ...{ abs, acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, expm1, log10, log1p, log2, sign },
  ...{ sin, sinh, sqrt, cbrt, tan, tanh, arcsin: asin, arccos: acos, arctan: atan, ln: Math.log },
  sec: (angle) => 1 / cos(angle),
  csc: (angle) => 1 / sin(angle),
  cot: (angle) => 1 / tan(angle),
  floor: (value) => Math.floor(tidy(value)),
  ceil: (value) => Math.ceil(tidy(value)),
  trunc: (value) => Math.trunc(tidy(value)),
  deg2rad: (degrees) => (degrees * Math.PI) / 180,
  rad2deg: (radians) => (radians * 180) / Math.PI,
  fact: (count) => perm(count, count),
  not: (value) => Number(!value),
};

const OF_TWO: Record<string, Calculation> = {
  atan2: Math.atan2,
  pow: (base, exponent) => base ** exponent,
  fmod: (value, divisor) => value % divisor,
  mod: (value, divisor) => value - divisor * Math.floor(value / divisor),
  sigfig: toFigures,
  perm,
  comb: (from, taken) => Math.round(perm(from, taken) / perm(taken, taken)),
};

const OF_MANY: Record<string, Calculation> = {
  min: Math.min,
  max: Math.max,
  sum,
  median,
  mean: (...values) => sum(...values) / values.length,
  gcd: (...values) => values.reduce(gcd),
  lcm: (...values) => values.reduce((a, b) => a && b && Math.abs(a * b) / gcd(a, b)),
};

const taking = (least: number, most: number, functions: Record<string, Calculation>) =>
  Object.entries(functions).map(([name, apply]) => [name, { least, most, apply }] as const);

/** What the formulas of variants may call. Angles are in radians. */
export const CALCULATIONS = new Map([
  ...taking(0, 0, { pi: () => Math.PI, e: () => Math.E }),
  ...taking(1, 1, OF_ONE),
  ...taking(1, 2, { round, log: (value, base = Math.E) => Math.log(value) / Math.log(base) }),
  ...taking(2, 2, OF_TWO),
  ...taking(3, 3, { if: (condition, then, otherwise) => (condition ? then : otherwise) }),
  ...taking(1, Number.POSITIVE_INFINITY, OF_MANY),
]);
