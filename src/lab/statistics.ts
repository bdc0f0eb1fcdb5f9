import jStat from "jstat";
import { sum } from "../teaching/collections.ts";

export interface Estimate {
  mean: number;
  /** Half the width of an interval or a band. It is NaN where one value gave no way to tell. */
  margin: number;
}

export const mean = (values: number[]): number => sum(values) / values.length;

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;

/** The sample standard deviation. */
export function sd(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** The mean ± one standard deviation. */
export const spread = (values: number[]): Estimate => ({ mean: mean(values), margin: sd(values) });

/** The mean with its 95% interval, from Student's t. */
export function interval(values: number[]): Estimate {
  const count = values.length;
  const margin = count < 2 ? Number.NaN : (jStat.studentt.inv(0.975, count - 1) * sd(values)) / Math.sqrt(count);
  return { mean: mean(values), margin };
}

/** Σ tops ÷ Σ bottoms of paired values, with a 95% interval by the delta method. */
export function ratio(tops: number[], bottoms: number[]): Estimate {
  const value = sum(tops) / sum(bottoms);
  const { margin } = interval(tops.map((top, index) => top - value * bottoms[index]!));
  return { mean: value, margin: margin / Math.abs(mean(bottoms)) };
}

export const scaled = (estimate: Estimate, factor: number): Estimate => ({
  mean: estimate.mean * factor,
  margin: estimate.margin * factor,
});

/** Welch's two-sided test that two samples have one mean. */
export function welch(first: number[], second: number[]): { t: number; freedom: number; p: number } {
  const [a, b] = [first, second].map((values) => sd(values) ** 2 / values.length) as [number, number];
  const difference = mean(first) - mean(second);
  if (a + b === 0) {
    const freedom = first.length + second.length - 2;
    return difference === 0 ? { t: 0, freedom, p: 1 } : { t: difference / 0, freedom, p: 0 };
  }
  const t = difference / Math.sqrt(a + b);
  const freedom = (a + b) ** 2 / (a ** 2 / (first.length - 1) + b ** 2 / (second.length - 1));
  return { t, freedom, p: Number.isNaN(t) ? t : 2 * jStat.studentt.cdf(-Math.abs(t), freedom) };
}
