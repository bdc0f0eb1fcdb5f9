import type { Task } from "../../course/course.ts";
import { type Classroom, weightsFor } from "../classroom.ts";
import type { Learner } from "../learner.ts";
import { type Weight, weightIn } from "./weights.ts";

/**
 * P(a task teaches its topic to a ready learner) = σ(offset + Σ weights). Tasks that share a kind or a format share
 * weights, so one answer says something about every page of the course. The priors shrink to "no difference".
 */
const PRIOR_VARIANCE = {
  overall: 1,
  topic: 0.2,
  kind: 0.7,
  format: 0.7,
  style: 0.3,
  page: 0.6,
  again: 0.5,
  context: 0.3,
  learner: 0.15,
};

/** A longer page is expected to teach more, though not in proportion. */
const PER_LOG_MINUTE = 0.5;
const TYPICAL_MINUTES = 3;
const SEEN_BEFORE = -0.7;

export function effectOffset(task: Task, again: boolean): number {
  return PER_LOG_MINUTE * Math.log(task.minutes / TYPICAL_MINUTES) + (again ? SEEN_BEFORE : 0);
}

/** The first `COMMON_WEIGHTS` are the same for all tasks of a topic, so they do not bear on a choice among them. */
export const COMMON_WEIGHTS = 3;

export function effectWeights(room: Classroom, learner: Learner, task: Task, again: boolean): Weight[] {
  const own = (name: string): Weight => weightIn(learner.weights, name, PRIOR_VARIANCE.learner);
  const context = learner.context ?? [];
  const shared = weightsFor(room, task, context.join(), () => classWeights(room, task, context));
  const weights = [own("learns"), ...shared, own(`kind ${task.kind}`), own(`format ${task.format}`)];
  if (again) weights.push(weightIn(room.model.weights, "teaches again", PRIOR_VARIANCE.again));
  return weights;
}

function classWeights({ model }: Classroom, task: Task, context: string[]): Weight[] {
  const named = (group: keyof typeof PRIOR_VARIANCE, name: string): Weight =>
    weightIn(model.weights, `teaches ${group} ${name}`, PRIOR_VARIANCE[group]);
  return [
    named("overall", ""),
    named("topic", task.topic),
    named("kind", task.kind),
    named("format", task.format),
    named("style", `${task.kind} ${task.format}`),
    named("page", task.id),
    ...context.flatMap((answer) => [
      named("context", `${answer} kind ${task.kind}`),
      named("context", `${answer} format ${task.format}`),
    ]),
  ];
}
