import type { Situation } from "./classroom.ts";
import { type Decision, planInHand } from "./goal.ts";
import { goalOf } from "./goals.ts";
import { isCompleted, recordOf } from "./learner.ts";
import { isResting, openTopics } from "./mastery/agenda.ts";
import { confirmSkip } from "./placement/skipping.ts";
import type { Random } from "./random.ts";
import type { Plan } from "./syllabus.ts";

/** What comes next when the last response leaves it open. */
export function decide(situation: Situation, random: Random): Decision {
  const { room, learner } = situation;
  const { course, plans, topics } = room.syllabus;
  if (!learner.context && course.intake.length > 0) return { type: "intake" };

  const inHand = planInHand(situation);
  const isReopened = ({ id }: Plan): boolean => recordOf(learner, id).reopened;
  const doubted = (learner.review?.topics ?? []).flatMap(({ topic, again }) => (again && topics.get(topic)) || []);
  const current = inHand && isReopened(inHand) ? inHand : (doubted.find(isReopened) ?? inHand);
  const next = current && goalOf(current).stay(situation, current, random);
  if (next) return next;

  const left =
    inHand &&
    (recordOf(learner, inHand.id).reopenedFor ?? (doubted.includes(inHand) ? learner.review!.from : undefined));
  const open = openTopics(situation, topics.get(left ?? "") ?? inHand, (plan) => goalOf(plan).isFresh(learner, plan));
  const first = open.find((plan) => !isResting(learner, plan));
  if (!first) {
    const complete = plans.every(({ id }) => isCompleted(learner, id));
    return confirmSkip(situation) ?? { type: "done", reason: complete ? "complete" : "needs-help" };
  }
  const alike = open.filter(({ goal }) => goal === first.goal);
  return goalOf(first).choose(situation, alike, random);
}
