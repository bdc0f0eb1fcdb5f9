import type { Share } from "./views.ts";

export const Z_95 = 1.96;

/** Wilson's interval. Where the answers come in clusters, such as learners, it is as wide as for one from each. */
export function shareOf(count: number, of: number, clusters = of): Share {
  if (of === 0) return { count, of, low: 0, high: 1 };
  const [share, pull] = [count / of, Z_95 ** 2 / clusters];
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  const bound = (sign: number): number => rounded((share + pull / 2 + sign * margin) / (1 + pull));
  return { count, of, low: Math.max(0, bound(-1)), high: bound(1) };
}

export const rounded = (value: number): number => Math.round(1000 * value) / 1000;

export const figure = (count: number): string => count.toLocaleString("en");

export const inWords = ({ count, of }: Pick<Share, "count" | "of">): string =>
  `${figure(count)} of ${figure(of)} (${Math.round((100 * count) / of)}%)`;
