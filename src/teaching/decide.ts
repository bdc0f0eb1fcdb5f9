import type { Situation } from "./classroom.ts";
import { type Decision, planInHand } from "./goal.ts";
import { goalOf } from "./goals.ts";
import { isCompleted, recordOf } from "./learner.ts";
import { isResting, openTopics } from "./mastery/agenda.ts";
import type { Random } from "./random.ts";

/** What comes next when the last response leaves it open. */
export function decide(situation: Situation, random: Random): Decision {
  const { room, learner } = situation;
  const { course, plans, topics } = room.syllabus;
  if (!learner.context && course.intake.length > 0) return { type: "intake" };

  const inHand = planInHand(situation);
  const next = inHand && goalOf(inHand).stay(situation, inHand, random);
  if (next) return next;

  const waiting = topics.get((inHand && recordOf(learner, inHand.id).reopenedFor) ?? "");
  const open = openTopics(situation, waiting ?? inHand, (plan) => goalOf(plan).isFresh(learner, plan));
  const first = open.find((plan) => !isResting(learner, plan));
  if (!first)
    return { type: "done", reason: plans.every(({ id }) => isCompleted(learner, id)) ? "complete" : "needs-help" };
  const alike = open.filter(({ goal }) => goal === first.goal);
  return goalOf(first).choose(situation, alike, random);
}
