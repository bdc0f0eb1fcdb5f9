import type { Situation } from "../classroom.ts";
import { recordOf } from "../learner.ts";
import { canAsk } from "../limits.ts";
import { foundationsOf, type Plan } from "../syllabus.ts";
import { hasFaded } from "./memory.ts";

// Which topics a review can ask about. Only a mastery topic's own questions are asked, so never an exam's.

export function isReviewable({ learner }: Situation, plan: Plan | undefined): plan is Plan {
  if (plan?.goal !== "mastery" || !canAsk(learner, plan)) return false;
  return learner.memories.has(plan.id) && !recordOf(learner, plan.id).reopened;
}

export function isDue(situation: Situation, plan: Plan, at: number): boolean {
  return isReviewable(situation, plan) && hasFaded(situation.learner.memories.get(plan.id)!, at);
}

export function countDue(situation: Situation, at: number): number {
  let due = 0;
  situation.learner.memories.forEach((memory, topic) => {
    if (hasFaded(memory, at) && isReviewable(situation, situation.room.syllabus.topics.get(topic))) due++;
  });
  return due;
}

/** The whole course; or, before an exam, all that it requires, however far back, and the topics of its folder. */
export function scopeOf({ room: { syllabus } }: Situation, exam: string | undefined): Plan[] {
  if (exam === undefined) return syllabus.plans;
  const plan = syllabus.topics.get(exam);
  if (!plan) return [];
  const near = syllabus.plans.filter(({ folder, partOf }) => folder === plan.folder || partOf === exam);
  return [...new Set([...foundationsOf(syllabus, plan), ...near])];
}
