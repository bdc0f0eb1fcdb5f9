import type { Classroom } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import { type Learner, recordOf } from "../learner.ts";
import type { Plan } from "../syllabus.ts";

/**
 * No page teaches a learner who lacks something that its topic needs. Before any teaching, the chance of being ready is
 *   R = Π (1 − P(needs i) · P(i is unknown)).
 * Each task that leaves the topic unknown rules out some of that: with `spent` the chance that the teaching so far
 * would have worked, P(ready | still unknown) = (R − spent) / (1 − spent). R rises as other topics are learned.
 */

/** The share of learners for whom one topic needs another, as a Beta belief. */
export interface Need {
  mean: number;
  /** α + β */
  strength: number;
}

/** How one learner's answers on a topic bear on one `Need`. All three are derivatives by its mean. */
export interface Suspect {
  topic: string;
  spent: number;
  known: number;
  logLikelihood: number;
}

const NEEDS_EARLIER: Need = { mean: 0.15, strength: 1 };
const NEEDS_LATER: Need = { mean: 0.02, strength: 1 };
/** Something outside the course is missing. */
const UNEXPLAINED = 0.01;
/** A topic may have been passed by luck or forgotten since, however sure we were. */
const LEAST_DOUBT = 0.02;
/** The model may be wrong, so teaching is never taken to be hopeless. */
const LEAST_READY = 0.05;

export function needOf(room: Classroom, plan: Plan, other: Plan): Need {
  return room.model.needs.get(plan.id)?.get(other.id) ?? (other.position < plan.position ? NEEDS_EARLIER : NEEDS_LATER);
}

export function doubtOf(learner: Learner, topic: string): number {
  const belief = learner.beliefs.get(topic);
  if (!belief) return recordOf(learner, topic).completed ? LEAST_DOUBT : 1;
  return recordOf(learner, topic).rechecks > 0 ? 1 - belief.known : Math.max(1 - belief.known, LEAST_DOUBT);
}

export function priorReadiness(room: Classroom, learner: Learner, plan: Plan): number {
  let ready = 1 - UNEXPLAINED;
  for (const topic of plan.requires) ready *= 1 - doubtOf(learner, topic);
  for (const other of plan.neighbours) ready *= 1 - needOf(room, plan, other).mean * doubtOf(learner, other.id);
  return ready;
}

export const readinessAfter = (prior: number, spent: number): number =>
  Math.max((prior - spent) / (1 - spent), LEAST_READY * prior);

export function readiness(room: Classroom, learner: Learner, plan: Plan): number {
  return readinessAfter(priorReadiness(room, learner, plan), learner.beliefs.get(plan.id)?.spent ?? 0);
}

/** Folds one learner's way through a topic into what the class knows of its prerequisites. */
export function learnNeeds(room: Classroom, plan: Plan, suspects: Suspect[]): void {
  for (const { topic, logLikelihood } of suspects) {
    const other = room.syllabus.topics.get(topic);
    if (!other) continue;
    const needs = getOrCreate(room.model.needs, plan.id, () => new Map<string, Need>());
    needs.set(topic, updateNeed(needOf(room, plan, other), logLikelihood));
  }
}

/** The likelihood is linear in the share, so the posterior is a mixture of two Betas; this matches its moments. */
function updateNeed({ mean, strength }: Need, slope: number): Need {
  const needed = Math.min(0.99, Math.max(0.01 * mean, mean * (1 + slope * (1 - mean))));
  const alpha = mean * strength;
  const first = (alpha + needed) / (strength + 1);
  const second = ((alpha + 1) * (alpha + 2 * needed)) / ((strength + 1) * (strength + 2));
  return { mean: first, strength: (first - second) / (second - first * first) };
}
