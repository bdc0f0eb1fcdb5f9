/** The bottom is positive. Fractions are not reduced, as that costs more than it saves. */
export interface Fraction {
  top: bigint;
  bottom: bigint;
}

/** Exact wherever possible, else a float. NaN means that there is no such value, as for 1/0. */
export type Value = Fraction | number;

/** A value that exists, but that floats cannot give to twelve digits. It equals nothing. */
export const UNKNOWN = Number.POSITIVE_INFINITY;

/** Bounds the cost of each operation, whatever is typed. */
const MAX_BITS = 4096;
const LIMIT = 1n << BigInt(MAX_BITS);
const MAX_EXPONENT = 1000;
const PRECISION = 1e-12;

export const isExact = (value: Value): value is Fraction => typeof value !== "number";
export const isKnown = (value: Value): boolean => isExact(value) || Number.isFinite(value);
export const whole = (top: number): Fraction => ({ top: BigInt(top), bottom: 1n });
export const signOf = (value: Value): number => Math.sign(isExact(value) ? Number(value.top) : value);
export const negate = (value: Value): Value => (isExact(value) ? { top: -value.top, bottom: value.bottom } : -value);
export const absolute = (value: Value): Value => (signOf(value) < 0 ? negate(value) : value);
export const subtract = (a: Value, b: Value): Value => add(a, negate(b));

export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function fromDecimal(text: string): Value {
  if (/^\d+$/.test(text)) return { top: BigInt(text), bottom: 1n };
  const [digits, exponent = "0"] = text.split("e");
  const [integer, decimals = ""] = digits!.split(".");
  const shift = Number(exponent) - decimals.length;
  if (Math.abs(shift) > MAX_EXPONENT) return UNKNOWN;
  const [top, scale] = [BigInt(integer + decimals), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? { top, bottom: scale } : { top: top * scale, bottom: 1n };
}

const bitsOf = ({ top, bottom }: Fraction): number => 4 * Math.max(top.toString(16).length, bottom.toString(16).length);

export function toFloat(value: Value): number {
  if (!isExact(value)) return value;
  if (value.top === 0n) return 0;
  const quotient = Number(value.top) / Number(value.bottom);
  if (quotient && Number.isFinite(quotient)) return quotient;
  const excess = BigInt(Math.max(0, bitsOf(value) - 1000));
  return nonZero(Number(value.top >> excess) / Number(value.bottom >> excess));
}

/** For results that cannot be zero: underflow must not make a tiny value equal to 0. */
export const nonZero = (float: number): number =>
  Math.abs(float) > 1e-250 && Math.abs(float) < 1e250 ? float : UNKNOWN;

function fraction(top: bigint, bottom: bigint): Value {
  return bottom < LIMIT && (top < 0n ? -top : top) < LIMIT ? { top, bottom } : toFloat({ top, bottom });
}

export function add(a: Value, b: Value): Value {
  if (isExact(a) && isExact(b)) {
    if (a.bottom === b.bottom) return fraction(a.top + b.top, a.bottom);
    return fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
  }
  const [x, y] = [toFloat(a), toFloat(b)];
  if (x === 0 || y === 0 || x + y === 0) return x + y;
  const larger = Math.max(Math.abs(x), Math.abs(y));
  const swamped = Math.min(Math.abs(x), Math.abs(y)) < larger * 1e-10;
  const cancelled = Math.abs(x + y) < larger * 1e-3;
  return swamped || cancelled ? UNKNOWN : x + y;
}

export function multiply(a: Value, b: Value): Value {
  if (isExact(a) && isExact(b)) return fraction(a.top * b.top, a.bottom * b.bottom);
  return signOf(a) === 0 || signOf(b) === 0 ? toFloat(a) * toFloat(b) : nonZero(toFloat(a) * toFloat(b));
}

export function divide(a: Value, b: Value): Value {
  if (signOf(b) === 0) return Number.NaN;
  if (!isExact(b)) return multiply(a, 1 / b);
  return multiply(a, b.top < 0n ? { top: -b.bottom, bottom: -b.top } : { top: b.bottom, bottom: b.top });
}

/** Real powers: an odd root of a negative number exists, an even one does not. */
export function power(base: Value, exponent: Value): Value {
  if (signOf(base) === 0) return signOf(exponent) > 0 ? base : Number.NaN;
  const float = toFloat(exponent);
  if (isExact(base) && isExact(exponent) && exponent.top % exponent.bottom === 0n) {
    if (bitsOf(base) * Math.abs(float) <= MAX_BITS) {
      const times = BigInt(Math.round(Math.abs(float)));
      const raised = { top: base.top ** times, bottom: base.bottom ** times };
      return float < 0 ? divide(whole(1), raised) : raised;
    }
  }
  const size = nonZero(Math.abs(toFloat(base)) ** float);
  if (signOf(base) > 0) return size;
  if (!isExact(exponent)) return Number.NaN;
  const common = gcd(exponent.top, exponent.bottom);
  if ((exponent.bottom / common) % 2n === 0n) return Number.NaN;
  return (exponent.top / common) % 2n === 0n ? size : -size;
}

export function equal(a: Value, b: Value): boolean {
  if (isExact(a) && isExact(b)) return a.top * b.bottom === b.top * a.bottom;
  const [x, y] = [toFloat(a), toFloat(b)];
  return Number.isFinite(x) && Math.abs(x - y) <= PRECISION * Math.abs(x);
}
