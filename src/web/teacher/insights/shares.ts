import type { Share } from "../../../server/insights-api.ts";
import type { Interval } from "../charts/interval-bars.tsx";

export const estimateOf = ({ count, of, low, high }: Share): Interval => ({ value: count / of, low, high });
