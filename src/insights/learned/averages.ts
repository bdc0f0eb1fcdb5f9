import { sum } from "../../teaching/collections.ts";
import type { Estimate } from "./curve.ts";

export const LEAST_VALUES = 5;

/** The mean of values that cannot be negative, with a 95% range. With too few, it is too early to tell. */
export function averageOf(values: number[], most = Number.POSITIVE_INFINITY): Estimate | undefined {
  const { length } = values;
  if (length < LEAST_VALUES) return undefined;
  const value = sum(values) / length;
  const variance = sum(values.map((each) => (each - value) ** 2)) / (length - 1);
  // Within 1% of Student's t from 4 degrees of freedom on.
  const margin = (1.96 + 2.4 / (length - 2)) * Math.sqrt(variance / length);
  return { value, low: Math.max(0, value - margin), high: Math.min(most, value + margin) };
}
