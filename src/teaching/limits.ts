import type { Question, Task } from "../course/course.ts";
import type { Learner } from "./learner.ts";
import type { Plan } from "./syllabus.ts";

// The author's `required` and `after`. Goals and detours ask here, so that no policy has to. An exam's are in exam/limits.ts.

export const isUnlocked = ({ shown }: Learner, { after }: Task | Question): boolean =>
  after?.every((id) => shown.has(id)) ?? true;

export const isAhead = (learner: Learner, task: Task): boolean =>
  !learner.shown.has(task.id) && isUnlocked(learner, task);

/** Whether something required has yet to be gone through. */
export const owesTasks = (learner: Learner, { needed }: Plan): boolean =>
  needed.some(({ id }) => !learner.shown.has(id));

/** Whether any graded question may be asked now. */
export function canAsk(learner: Learner, { checks, exercises }: Plan): boolean {
  const unlocked = (item: Task | Question): boolean => isUnlocked(learner, item);
  return checks.some(unlocked) || exercises.some(unlocked);
}

/** A topic is skipped only if a question of its own can later show the mistake. */
export const isSkippable = (learner: Learner, plan: Plan): boolean =>
  plan.goal === "mastery" && canAsk(learner, plan) && !owesTasks(learner, plan);
