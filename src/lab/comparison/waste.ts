import type { Outcome } from "../run-class.ts";
import { mean } from "../statistics.ts";

/** A topic left unlearned is charged at this many times what the oracle pays for one. */
const PENALTY = 3;

export const minutesOf = (run: Outcome[]): number => mean(run.map(({ minutes }) => minutes));
export const knownOf = (run: Outcome[]): number => mean(run.map(({ known }) => known));

/** Minutes a learner beyond the oracle's with the same class. The oracle too is charged for what it leaves unlearned. */
export function wasteOf(run: Outcome[], oracle: Outcome[]): number {
  const price = (PENALTY * minutesOf(oracle)) / knownOf(oracle);
  return minutesOf(run) - minutesOf(oracle) + price * (knownOf(oracle) - knownOf(run));
}
