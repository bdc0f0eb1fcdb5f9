import type { Situation } from "../classroom.ts";
import type { Slope } from "./weights.ts";

/** How likely a learner is to know none, part or all of a topic. For `spent`, see readiness.ts. */
export interface Shares {
  unknown: number;
  partial: number;
  known: number;
  spent: number;
}

export interface Belief extends Shares {
  /**
   * Weight name → the shares' derivatives by that weight. With these, a later answer can credit or blame the pages
   * before it, the starting guess and the suspected prerequisites.
   */
  pulls: Map<string, Shares>;
  /** Topic id → the chance that it is needed first, as the class had it when the learner began. */
  needs: Map<string, number>;
}

export function addShares(to: Shares, change: Shares, factor = 1): void {
  to.unknown += factor * change.unknown;
  to.partial += factor * change.partial;
  to.known += factor * change.known;
  to.spent += factor * change.spent;
}

/** The chain rule, for shares that move by `change` for each unit of the number whose slope is given. */
export function addPulls(
  { room, learner }: Situation,
  { pulls }: Belief,
  { terms, slope }: Slope,
  change: Shares,
): void {
  for (const { name, variance, own } of terms) {
    let pull = pulls.get(name);
    if (!pull) {
      const { weights } = own ? learner : room.model;
      if (!weights.has(name)) weights.set(name, { mean: 0, variance });
      pull = { unknown: 0, partial: 0, known: 0, spent: 0 };
      pulls.set(name, pull);
    }
    addShares(pull, change, slope);
  }
}
