import { type Estimate, ratio } from "../statistics.ts";
import type { Outcome } from "./sit.ts";
import type { Trial } from "./trials.ts";

export type OutcomesOf = (trial: Trial) => Outcome[];

export const column = (outcomes: Outcome[], name: Exclude<keyof Outcome, "verification">): number[] =>
  outcomes.map((outcome) => outcome[name]);

/** BND as a share of that of asking nothing. */
export const shareOf = (outcomes: Outcome[]): Estimate => ratio(column(outcomes, "bnd"), column(outcomes, "unasked"));
