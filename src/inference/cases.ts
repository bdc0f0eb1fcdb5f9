import type { Case } from "./domain.ts";
import type { Evidence } from "./network.ts";

export const evidenceOf = (findings: Case): Evidence =>
  Object.fromEntries(findings.map(({ id, state }) => [id, state]));

/** The position that a uniform number from [0, 1) falls on. */
export function drawPosition(chances: number[], uniform: number): number {
  let left = uniform;
  for (const [position, chance] of chances.entries()) {
    left -= chance;
    if (left < 0) return position;
  }
  return chances.findLastIndex((chance) => chance > 0);
}
