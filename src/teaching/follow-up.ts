import type { Task } from "../course/course.ts";
import type { Situation } from "./classroom.ts";
import { maxBy } from "./collections.ts";
import type { Move, PageMove, QuestionMove, Responded } from "./events.ts";
import { closesQuestion } from "./judge.ts";
import { ask, nextCheck } from "./mastery/material.ts";
import type { Plan } from "./syllabus.ts";

/** The step that a response itself calls for, under any policy: the task taken, a hint, another try, the next part. */
export function followUp(situation: Situation, responded: Responded): Move | undefined {
  const { room, learner } = situation;
  const { move } = learner.step!;
  const { response } = responded;
  if (move.type === "intake" || move.type === "done" || response.topic !== undefined) return undefined;
  const plan = room.syllabus.topics.get(move.topic);
  if (!plan) return undefined;

  if (response.example) return workedExample(situation, plan, move.type === "page" ? move.task : undefined);
  if (learner.interrupted && room.syllabus.questions.has(learner.interrupted.question)) {
    return inCurrentVersion(situation, learner.interrupted);
  }
  if (response.test) {
    const question = nextCheck(learner, plan, "any");
    return question && ask(question, "check");
  }
  if (move.type === "question") return afterAttempt(situation, move, responded);
  const task = response.task === undefined ? undefined : room.syllabus.tasks.get(response.task);
  if (!task) return undefined;
  return task.questions[0] ? ask(task.questions[0], "exercise") : { type: "page", topic: task.topic, task: task.id };
}

function afterAttempt(situation: Situation, move: QuestionMove, responded: Responded): Move | undefined {
  const placed = situation.room.syllabus.questions.get(move.question);
  if (!placed) return undefined;
  const { response, verdict } = responded;
  if (closesQuestion(move, placed.question, responded)) {
    const nextPart = placed.exercise?.questions[placed.index + 1];
    return nextPart && ask(nextPart, move.purpose);
  }
  const { hintSolved, ...unsolved } = move;
  if (response.hint) return inCurrentVersion(situation, { ...unsolved, hints: move.hints + 1 });
  if (response.answer !== undefined) return inCurrentVersion(situation, { ...move, misses: move.misses + 1 });
  return inCurrentVersion(situation, verdict === "right" ? { ...move, hintSolved: true } : move);
}

/** An edit may have moved the question to another topic. */
function inCurrentVersion({ room }: Situation, move: QuestionMove): QuestionMove {
  return { ...move, topic: room.syllabus.questions.get(move.question)!.question.topic };
}

/** An example if the author wrote one; else an exercise with its solution; else any page. */
function workedExample({ room, learner }: Situation, plan: Plan, inView: string | undefined): PageMove | undefined {
  const waiting = learner.interrupted && room.syllabus.questions.get(learner.interrupted.question)?.exercise?.id;
  const fitness = (task: Task): number =>
    (task.kind === "example" ? 0.6 : task.questions.length > 0 ? 0.3 : 0) - (learner.shown.get(task.id) ?? 0);
  const task = maxBy(
    plan.tasks.filter(({ id }) => id !== inView && id !== waiting),
    fitness,
  );
  if (!task) return undefined;
  return { type: "page", topic: plan.id, task: task.id, ...(task.questions.length > 0 && { worked: true }) };
}
