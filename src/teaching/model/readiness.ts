import type { Situation } from "../classroom.ts";
import { type Learner, recordOf } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import { termsFor } from "./term-cache.ts";
import { belongsTo, type Chance, chanceOf, termsOf } from "./weights.ts";

/**
 * No page teaches a learner who lacks something that its topic needs. Before any teaching, the chance of being ready is
 *   R = Π (1 − P(needs i) · P(i is unknown)).
 * Each task that leaves the topic unknown rules out some of that: with `spent` the chance that the teaching so far
 * would have worked, P(ready | still unknown) = (R − spent) / (1 − spent). R rises as other topics are learned.
 */

const ESTIMATE = "needs";
export const isNeedWeight = belongsTo(ESTIMATE);
const term = termsOf(ESTIMATE, { side: 1, basic: 4, advanced: 2, pair: 30 });

const NEEDS_EARLIER = -3.5;
const NEEDS_LATER = -7.2;
/** An author who declares prerequisites has probably declared most of them. */
const DECLARED = -6;
/** Something outside the course is missing. */
const UNEXPLAINED = 0.001;
/** A topic may have been passed by luck or forgotten since, however sure we were. */
const LEAST_DOUBT = 0.02;
/** The model may be wrong, so teaching is never taken to be hopeless. */
const LEAST_LEFT = 0.001;
/** An undeclared prerequisite is rechecked like a declared one once this share of learners seem to need it. */
const LIKELY_NEED = 0.3;

/** The share of learners who need `other` before `plan`, although the author does not say so. */
export function needOf(situation: Situation, plan: Plan, other: Plan): Chance {
  const earlier = other.position < plan.position;
  const terms = termsFor(situation.room.terms, plan.neighbours, other.id, () => [
    term("side", earlier ? "earlier" : "later"),
    term("basic", other.id),
    term("advanced", plan.id),
    term("pair", `${plan.id}/${other.id}`),
  ]);
  const declared = situation.room.syllabus.declaresPrerequisites ? DECLARED : 0;
  return chanceOf(situation, terms, (earlier ? NEEDS_EARLIER : NEEDS_LATER) + declared);
}

export function doubtOf(learner: Learner, topic: string): number {
  const { completed, rechecks } = recordOf(learner, topic);
  const known = learner.beliefs.get(topic)?.known ?? Number(completed !== undefined);
  return Math.max(1 - known, LEAST_DOUBT / (1 + rechecks));
}

/** The neighbours that may yet be what this learner is missing. */
export const suspectsOf = (learner: Learner, plan: Plan): Plan[] =>
  plan.neighbours.filter(({ id }) => !recordOf(learner, id).completed);

/** The declared prerequisites, and those that the class has shown most learners to need. */
export function prerequisitesOf(situation: Situation, plan: Plan): Plan[] {
  const declared = plan.requires.map((topic) => situation.room.syllabus.topics.get(topic)!);
  return [...declared, ...plan.neighbours.filter((other) => needOf(situation, plan, other).p > LIKELY_NEED)];
}

export function priorReadiness(situation: Situation, plan: Plan): number {
  const { learner } = situation;
  let ready = 1 - UNEXPLAINED;
  for (const topic of plan.requires) ready *= 1 - doubtOf(learner, topic);
  for (const other of suspectsOf(learner, plan)) {
    const need = learner.beliefs.get(plan.id)?.needs.get(other.id) ?? needOf(situation, plan, other).p;
    ready *= 1 - need * doubtOf(learner, other.id);
  }
  return ready;
}

/** The share of ready learners whom the teaching so far would have left untaught. */
export const leftAfter = (prior: number, spent: number): number =>
  // With a prerequisite wholly unknown nobody is ready, so nothing has been spent.
  prior > 0 ? Math.max(LEAST_LEFT, 1 - spent / prior) : 1;

export function readinessAfter(prior: number, spent: number): number {
  const untaught = prior * leftAfter(prior, spent);
  return untaught / (untaught + 1 - prior);
}

/** The chance that this prerequisite is unknown, given how the teaching of the topic has gone. */
export function suspicionOf(learner: Learner, plan: Plan, prerequisite: string): number {
  const { unknown = 1, spent = 0 } = learner.beliefs.get(plan.id) ?? {};
  return unknown * Math.min(0.9, doubtOf(learner, prerequisite) / (1 - spent));
}
