import type { Question, Task } from "../../course/course.ts";
import { maxBy } from "../collections.ts";
import { isCompleted, isPassed, type Learner } from "../learner.ts";
import type { Plan } from "../syllabus.ts";

// What is left of a topic to show or ask.

/** A question comes back only after this many other pages and questions. */
const GAP = 3;
const MOST_EXERCISES_OFFERED = 8;

export function meet(learner: Learner, question: string): void {
  learner.questions.set(question, { metAt: ++learner.clock, solved: learner.questions.get(question)?.solved ?? false });
}

/** New, or missed a while ago. In a completed topic, those got right come back too. */
function isDue(learner: Learner, question: Question): boolean {
  const record = learner.questions.get(question.id);
  if (!record) return true;
  return (!record.solved || isPassed(learner, question.topic)) && learner.clock - record.metAt >= GAP;
}

const isNew = (learner: Learner, question: Question): boolean => !learner.questions.has(question.id);
const isExerciseDue = (learner: Learner, task: Task): boolean => task.questions.some((part) => isDue(learner, part));

/** Unsolved before solved, and then the one met longest ago. */
function staleness(learner: Learner, parts: Question[]): number {
  const records = parts.map(({ id }) => learner.questions.get(id));
  const unsolved = records.some((record) => !record?.solved);
  return (unsolved ? learner.clock : 0) - (records[0]?.metAt ?? 0);
}

export function hasFreshMaterial(learner: Learner, plan: Plan): boolean {
  return (
    plan.questions.some((question) => isDue(learner, question)) || plan.pages.some(({ id }) => !learner.shown.has(id))
  );
}

/**
 * Checks go in the author's order, whatever page came before, so that they judge all pages alike. When they run out,
 * any exercise can serve. `any` waives the gap.
 */
export function nextCheck(learner: Learner, plan: Plan, which: "due" | "any"): Question | undefined {
  const fresh =
    plan.checks.find((check) => isNew(learner, check)) ??
    plan.exercises.find((exercise) => isNew(learner, exercise.questions[0]!))?.questions[0];
  if (fresh) return fresh;
  const all = [...plan.checks.map((check) => [check]), ...plan.exercises.map((exercise) => exercise.questions)];
  const allowed = which === "any" ? all : all.filter((parts) => parts.some((part) => isDue(learner, part)));
  return maxBy(allowed, (parts) => staleness(learner, parts))?.[0];
}

/** In the author's order. Exercises met before are offered only once the new ones have run out. */
export function offerableTasks(learner: Learner, plan: Plan): Task[] {
  if (plan.questions.length === 0 && !isCompleted(learner, plan.id)) {
    return plan.pages.filter(({ id }) => !learner.shown.has(id));
  }
  const pick = (wanted: (exercise: Task) => boolean): Task[] => {
    let room = MOST_EXERCISES_OFFERED;
    return plan.tasks.filter((task) => task.questions.length === 0 || (room > 0 && wanted(task) && room-- > 0));
  };
  // Where there are checks to measure with, an exercise is worth repeating for what it teaches.
  if (plan.checks.length > 0) return pick(() => true);
  const fresh = pick((exercise) => isNew(learner, exercise.questions[0]!));
  return fresh.length > plan.pages.length ? fresh : pick((exercise) => isExerciseDue(learner, exercise));
}
