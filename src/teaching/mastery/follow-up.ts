import type { Task } from "../../course/course.ts";
import { afterAttempt, ask, openTask } from "../attempts.ts";
import type { Situation } from "../classroom.ts";
import { maxBy } from "../collections.ts";
import type { Move, PageMove, Responded } from "../events.ts";
import type { Learner } from "../learner.ts";
import { isUnlocked } from "../limits.ts";
import { isGraded, type Plan } from "../syllabus.ts";
import { nextCheck } from "./material.ts";

/** The step that a response itself calls for, under any policy: the task taken, a hint, another try, the next part. */
export function followUp(situation: Situation, plan: Plan, responded: Responded): Move | undefined {
  const { room, learner } = situation;
  const { move } = learner.step!;
  const { response } = responded;
  if (response.example) return workedExample(situation, plan, move.type === "page" ? move.task : undefined);
  if (learner.interrupted && room.syllabus.questions.has(learner.interrupted.question)) {
    return learner.interrupted;
  }
  if (response.test) {
    const question = nextCheck(learner, plan, "any");
    return question && ask(question, "check");
  }
  if (move.type === "question") return afterAttempt(room.syllabus, move, responded);
  const task = response.task === undefined ? undefined : room.syllabus.tasks.get(response.task);
  return task && isUnlocked(learner, task) ? openTask(task) : undefined;
}

/** An open question's model answer is only for those who have had their turn. */
export const canShowWorked = (learner: Learner, task: Task): boolean =>
  isUnlocked(learner, task) && task.questions.every(isGraded);

/** An example if the author wrote one; else an exercise with its solution; else any page. */
function workedExample({ room, learner }: Situation, plan: Plan, inView: string | undefined): PageMove | undefined {
  const waiting = learner.interrupted && room.syllabus.questions.get(learner.interrupted.question)?.exercise?.id;
  const fitness = (task: Task): number =>
    (task.kind === "example" ? 0.6 : task.questions.length > 0 ? 0.3 : 0) - (learner.shown.get(task.id) ?? 0);
  const task = maxBy(
    plan.tasks.filter((task) => task.id !== inView && task.id !== waiting && canShowWorked(learner, task)),
    fitness,
  );
  if (!task) return undefined;
  return { type: "page", topic: plan.id, task: task.id, ...(task.questions.length > 0 && { worked: true }) };
}
