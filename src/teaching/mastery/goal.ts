import { hintRequest, stillExists } from "../attempts.ts";
import { type Goal, planInHand, type TopicMove } from "../goal.ts";
import { knownOf } from "../model/knowledge.ts";
import type { Syllabus } from "../syllabus.ts";
import type { Request } from "../views.ts";
import { apply } from "./apply.ts";
import { choose, stay } from "./decide.ts";
import { followUp } from "./follow-up.ts";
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

  leave(situation, plan, event) {
    if (planInHand(situation)?.goal !== plan.goal) policyOf(situation.room, plan).observe?.(situation, event);
  },

  survives: (syllabus, plan, move) =>
    move.type === "offer"
      ? move.options.every(({ task }) => syllabus.topics.get(syllabus.tasks.get(task)?.topic ?? "")?.goal === plan.goal)
      : stillExists(plan, move),
};

function requests(syllabus: Syllabus, move: TopicMove): Request[] {
  const plan = syllabus.topics.get(move.topic)!;
  const requests = hintRequest(syllabus, move);
  const asked = move.type === "question" ? syllabus.questions.get(move.question)! : undefined;
  const inView = move.type === "page" ? move.task : asked?.exercise?.id;
  if (plan.tasks.some((task) => task.id !== inView)) requests.push("example");
  if (!asked && plan.questions.length > 0) requests.push("test");
  return requests;
}
