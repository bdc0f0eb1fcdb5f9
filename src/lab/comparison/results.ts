import { maxBy, sum } from "../../teaching/collections.ts";
import type { Outcome } from "../run-class.ts";
import { type Estimate, mean, ratio, scaled } from "../statistics.ts";
import type { WorldKind } from "../worlds/catalogue.ts";
import { BASELINES, type Baseline, type PolicyName } from "./contenders.ts";
import { minutesOf, wasteOf } from "./waste.ts";

export const CLASS_SIZE = 100;

/** All that was measured in one kind of world. Runs at the same place in two policies' lists had the same seed. */
export interface WorldResults {
  kind: WorldKind;
  classes: Record<PolicyName, Outcome[][]>;
  /** Further runs, of a first learner alone. */
  firsts: Record<PolicyName, Outcome[][]>;
}

/** Minutes a learner, for each run. */
export const wastes = ({ classes }: WorldResults, policy: PolicyName): number[] =>
  classes[policy].map((run, index) => wasteOf(run, classes.oracle[index]!));

export const bestOther = (world: WorldResults): Baseline => maxBy(BASELINES, (policy) => -mean(wastes(world, policy)))!;

/** Over the runs that both have. */
export const pairedRatio = (tops: number[], bottoms: number[]): Estimate =>
  ratio(tops.slice(0, bottoms.length), bottoms.slice(0, tops.length));

/** In percent. */
export const wasteShare = (world: WorldResults, policy: PolicyName): Estimate =>
  scaled(pairedRatio(wastes(world, policy), world.classes.oracle.map(minutesOf)), 100);

/** The percentage of topics called mastered that were truly known. */
export function trueMasteries({ classes }: WorldResults, policy: PolicyName): Estimate {
  const count = (field: keyof Outcome): number[] => classes[policy].map((run) => sum(run.map((each) => +each[field])));
  return scaled(ratio(count("rightlyMastered"), count("mastered")), 100);
}

/** The first learners of each run. */
export const firstOf = (world: WorldResults, policy: PolicyName, learners: number): Outcome[][] =>
  learners === 1 ? world.firsts[policy] : world.classes[policy].map((run) => run.slice(0, learners));
