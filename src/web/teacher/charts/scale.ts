export type Domain = [low: number, high: number];

/** How far along the domain a value lies, from 0 to 100. */
export const along = ([low, high]: Domain, value: number): number =>
  high === low ? 50 : Math.min(100, Math.max(0, (100 * (value - low)) / (high - low)));

export const extent = (values: number[]): Domain => [Math.min(...values), Math.max(...values)];

/** A few round numbers, evenly spaced, that span the domain. */
export function ticks([low, high]: Domain): number[] {
  const rough = (high - low || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((times) => times * unit >= rough)!;
  const first = Math.floor(low / step);
  const length = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}
