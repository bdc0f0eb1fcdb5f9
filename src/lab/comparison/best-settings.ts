import stored from "./best-settings.json" with { type: "json" };
import type { PolicyName } from "./contenders.ts";

// The table of the experiment `baselines`, which is too slow for every run. `npm run baselines` stores it afresh.

const ROWS = stored as [world: string, policy: string, settings: string, waste: number][];

const rowOf = (world: string, policy: PolicyName): (typeof ROWS)[number] | undefined =>
  ROWS.find((row) => row[0] === world && row[1] === policy);

export const bestSettings = (world: string, policy: PolicyName): string[] =>
  rowOf(world, policy)?.[2].split(", ").filter(Boolean) ?? [];

/** In tuning it wasted over three times what the best baseline did, and that was no small amount. */
export function isFarBehind(world: string, policy: PolicyName): boolean {
  const least = Math.min(...ROWS.filter((row) => row[0] === world).map((row) => row[3]));
  return (rowOf(world, policy)?.[3] ?? 0) > 3 * Math.max(least, 20);
}
