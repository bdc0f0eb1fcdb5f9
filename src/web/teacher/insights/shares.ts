import type { Share } from "../../../server/insights-api.ts";
import type { Interval } from "../charts/interval-bars.tsx";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const counted = ({ count, of }: Pick<Share, "count" | "of">): string =>
  `${count.toLocaleString("en")} of ${of.toLocaleString("en")}`;

export const estimateOf = ({ count, of, low, high }: Share): Interval => ({ value: count / of, low, high });
