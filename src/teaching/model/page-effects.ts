import type { Task } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { termsFor } from "./term-cache.ts";
import { type Chance, chanceOf, type Slope, type Term, termsOf, times } from "./weights.ts";

/**
 * P(a task teaches its topic to a ready learner). Tasks that share a kind or a format share weights, so one answer
 * says something about every page of the course. The priors shrink to "no difference".
 */
const term = termsOf("teaches", {
  overall: 0.5,
  topic: 0.2,
  kind: 1.3,
  format: 1,
  style: 0.4,
  page: 0.5,
  context: 0.3,
  learner: 0.08,
  learnerStyle: 0.08,
  again: 3,
  pace: 2,
  gradual: 6,
});

/** A longer page is expected to teach more, though not in proportion. */
const PER_LOG_MINUTE = 0.5;
const TYPICAL_MINUTES = 3;
// Where each estimate starts, in logits.
const USUAL = -0.3;
const AGAIN = 2;
const PACE = -2;
const GRADUAL = -5;
/** Where every question also teaches, learning by degrees looks like learning slowly, so it takes more evidence. */
const GRADUAL_WITHOUT_CHECKS = -7.5;
const GRADUAL_TERMS = [term("gradual")];
const AGAIN_TERMS = [term("again")];
const PACE_TERMS = [term("pace")];

/** The first of a task's terms are the same for all tasks of its topic, so they do not bear on a choice among them. */
export const COMMON_TERMS = 3;

/** For a learner who is new to the task and to its topic. */
export function firstEffect(situation: Situation, task: Task, offset = 0): Chance {
  const context = situation.learner.context ?? [];
  const terms = termsFor(situation.room.terms, task, context.join(), () => effectTerms(task, context));
  return chanceOf(situation, terms, USUAL + offset + PER_LOG_MINUTE * Math.log(task.minutes / TYPICAL_MINUTES));
}

/** The share of its effect that a task keeps when it is shown again. */
export const keptAgain = (situation: Situation): Chance => chanceOf(situation, AGAIN_TERMS, AGAIN);

/**
 * Learners differ in pace on each topic, as by a gamma distribution of this variance. If the teaching so far would have
 * failed with a share `left` of those ready for it, one with whom it did fail has the pace left^variance.
 */
export const paceVariance = (situation: Situation): Chance => chanceOf(situation, PACE_TERMS, PACE);

/** Of the learners whom a task gets started, the share who then know only part. */
export const gradualShare = (situation: Situation, { checks }: Plan): Chance =>
  chanceOf(situation, GRADUAL_TERMS, checks.length > 0 ? GRADUAL : GRADUAL_WITHOUT_CHECKS);

export function effectOf(situation: Situation, plan: Plan, task: Task, left: number): { p: number; slopes: Slope[] } {
  const first = firstEffect(situation, task);
  const kept = situation.learner.shown.has(task.id) ? keptAgain(situation) : undefined;
  const variance = paceVariance(situation);
  const p = first.p * (kept?.p ?? 1) * left ** variance.p;
  // The same gain in skill, taken in smaller steps, reaches more learners. So weak pages do not pass for gradual ones.
  const gradual = gradualShare(situation, plan);
  const byLog = p * (1 + gradual.p * (1 - 2 * p));
  const slopes = [times(first, byLog / first.p), times(variance, byLog * Math.log(left)), times(gradual, p * (1 - p))];
  if (kept) slopes.push(times(kept, byLog / kept.p));
  return { p: p * (1 + gradual.p * (1 - p)), slopes };
}

function effectTerms({ id, topic, kind, format }: Task, context: string[]): Term[] {
  return [
    term("overall"),
    term("topic", topic),
    term("learner"),
    term("page", id),
    term("kind", kind),
    term("format", format),
    term("style", `${kind} ${format}`),
    ...context.flatMap((answer) => [
      term("context", `${answer} kind ${kind}`),
      term("context", `${answer} format ${format}`),
    ]),
    term("learnerStyle", `kind ${kind}`),
    term("learnerStyle", `format ${format}`),
  ];
}
