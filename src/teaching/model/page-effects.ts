import type { Task } from "../../course/course.ts";
import { type Situation, termsFor } from "../classroom.ts";
import { type Chance, chanceOf, type Term, termsOf } from "./weights.ts";

/**
 * P(a task teaches its topic to a ready learner). Tasks that share a kind or a format share weights, so one answer
 * says something about every page of the course. The priors shrink to "no difference".
 */
const term = termsOf("teaches", {
  overall: 0.5,
  topic: 0.2,
  kind: 0.7,
  format: 0.7,
  style: 0.3,
  page: 0.6,
  again: 0.5,
  context: 0.3,
  learner: 0.15,
  learnerStyle: 0.15,
});

/** A longer page is expected to teach more, though not in proportion. */
const PER_LOG_MINUTE = 0.5;
const TYPICAL_MINUTES = 3;
const SEEN_BEFORE = -0.7;

/** The first of a task's terms are the same for all tasks of its topic, so they do not bear on a choice among them. */
export const COMMON_TERMS = 3;

export function effectOf(situation: Situation, task: Task, offset = 0): Chance {
  const { room, learner } = situation;
  const again = learner.shown.has(task.id);
  const context = learner.context ?? [];
  const terms = termsFor(room, task, `${again} ${context}`, () => effectTerms(task, context, again));
  const length = PER_LOG_MINUTE * Math.log(task.minutes / TYPICAL_MINUTES);
  return chanceOf(situation, terms, offset + length + (again ? SEEN_BEFORE : 0));
}

function effectTerms({ id, topic, kind, format }: Task, context: string[], again: boolean): Term[] {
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
    ...(again ? [term("again")] : []),
  ];
}
