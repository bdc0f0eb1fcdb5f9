import type { Task } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import { maxBy } from "../collections.ts";
import { COMMON_TERMS, firstEffect } from "../model/page-effects.ts";
import { logistic, logit, weightOf } from "../model/weights.ts";
import type { Plan } from "../syllabus.ts";

// Thompson sampling drops a bad page after about ten readers, which is too few to tell its author that it is bad.
// So once a topic has had many learners, some of the next begin it with a task that is still in doubt.

/** Until this many have begun a topic, teaching them well is all that counts. */
const AFTER_LEARNERS = 100;
/** It ends here, which bounds its cost in a topic of many bad pages. */
const UNTIL_LEARNERS = 220;
const READERS = 35;
/** The chance that is set aside for the task on trial. */
export const TRIAL_SHARE = 0.4;
/** A task whose kind and format promise under this share of its topic's best is left alone: its failing is no news. */
const PLAUSIBLE = 0.3;
/** Its own weight's variance, as a share of the prior's, from which a good record clears it. */
const SETTLED = 0.4;

const isNewTo = ({ learner }: Situation, plan: Plan): boolean => !plan.tasks.some(({ id }) => learner.shown.has(id));

/** Call it before the task counts as shown. */
export function countOpener(situation: Situation, plan: Plan, { id }: Task): void {
  const { model, steering } = situation.room;
  if (!steering.frozen && isNewTo(situation, plan)) model.openers.set(id, (model.openers.get(id) ?? 0) + 1);
}

/** Of the tasks in doubt, the one with the worst record. A learner whom one task has failed is never given it. */
export function taskOnTrial(situation: Situation, plan: Plan, tasks: Task[]): Task | undefined {
  const { model, steering } = situation.room;
  const readersOf = ({ id }: Task): number => model.openers.get(id) ?? 0;
  const begun = plan.tasks.reduce((sum, task) => sum + readersOf(task), 0);
  if (begun < AFTER_LEARNERS || begun >= UNTIL_LEARNERS || steering.frozen || !isNewTo(situation, plan))
    return undefined;
  const records = tasks.map((task) => {
    const { terms, p } = firstEffect(situation, task);
    const own = terms[COMMON_TERMS]!;
    const { mean, variance } = weightOf(situation, own) ?? { mean: 0, variance: own.variance };
    const isCleared = mean > 0 && variance < SETTLED * own.variance;
    return { task, mean, isCleared, promise: logistic(logit(p) - mean) };
  });
  const least = PLAUSIBLE * Math.max(...records.map(({ promise }) => promise));
  const inDoubt = records.filter(
    ({ task, isCleared, promise }) => readersOf(task) < READERS && !isCleared && promise >= least,
  );
  return maxBy(inDoubt, ({ mean }) => -mean)?.task;
}
