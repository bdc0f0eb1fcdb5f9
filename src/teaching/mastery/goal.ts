import { hintRequest, stillExists } from "../attempts.ts";
import type { Move } from "../events.ts";
import { type Goal, planInHand, type TopicMove } from "../goal.ts";
import { canAsk } from "../limits.ts";
import { knownOf } from "../model/knowledge.ts";
import type { Syllabus } from "../syllabus.ts";
import type { Request } from "../views.ts";
import { apply } from "./apply.ts";
import { choose, stay } from "./decide.ts";
import { canShowWorked, followUp } from "./follow-up.ts";
import { hasFreshMaterial } from "./material.ts";
import { policyOf } from "./policies.ts";
import { completionOf, nearness } from "./standing.ts";

/** Pages and checks, until the topic is known. */
export const mastery: Goal = {
  followUp,
  stay,
  choose,
  apply,
  nearness,
  requests,
  isFresh: hasFreshMaterial,
  completion: completionOf,
  known: knownOf,

  withheld({ room, learner }, plan, move) {
    const inView = taskInView(room.syllabus, move);
    const others = plan.tasks.filter(({ id }) => id !== inView);
    const noExample = others.length > 0 && !others.some((task) => canShowWorked(learner, task));
    const noTest = plan.questions.length > 0 && !canAsk(learner, plan);
    return [...(noExample ? (["example"] as const) : []), ...(noTest ? (["test"] as const) : [])];
  },

  leave(situation, plan, event) {
    if (planInHand(situation)?.goal !== plan.goal) policyOf(situation.room, plan).observe?.(situation, event);
  },

  survives: (syllabus, plan, move) =>
    move.type === "offer"
      ? move.options.every(({ task }) => syllabus.topics.get(syllabus.tasks.get(task)?.topic ?? "")?.goal === plan.goal)
      : stillExists(plan, move),
};

function taskInView(syllabus: Syllabus, move: Move): string | undefined {
  if (move.type === "question") return syllabus.questions.get(move.question)!.exercise?.id;
  return move.type === "page" ? move.task : undefined;
}

function requests(syllabus: Syllabus, move: TopicMove): Request[] {
  const plan = syllabus.topics.get(move.topic)!;
  const requests = hintRequest(syllabus, move);
  const inView = taskInView(syllabus, move);
  if (plan.tasks.some((task) => task.id !== inView)) requests.push("example");
  if (move.type !== "question" && plan.questions.length > 0) requests.push("test");
  return requests;
}
