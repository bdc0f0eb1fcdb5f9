import type { Situation } from "../classroom.ts";
import type { Completion } from "../events.ts";
import { type Learner, recordOf } from "../learner.ts";
import { owesTasks } from "../limits.ts";
import type { Plan } from "../syllabus.ts";
import { policyOf } from "./policies.ts";

// When a mastery topic is finished, and how near that is.

/** The greatest chance that a topic called mastered is unknown. Knowing only part of it counts for a share of that. */
const MOST_RISK = 0.014;
const PARTIAL_RISK = 0.4;
/** The estimate alone would pass learners on the strength of an overrated page. */
const RIGHT_IN_A_ROW = 2;
/** Variants never run out, so without this a learner who often slips would be asked for ever. */
const ENOUGH_PRACTICE = 12;

/** Whether these questions have no more to tell, once each has been dealt with. */
const canRunOut = (learner: Learner, plan: Plan): boolean =>
  recordOf(learner, plan.id).rights >= ENOUGH_PRACTICE || !plan.questions.some(({ variables }) => variables);

const allSolved = (learner: Learner, plan: Plan): boolean =>
  plan.questions.every(({ id }) => learner.questions.get(id)?.solved) && canRunOut(learner, plan);

/** On a return to a completed topic there may be no new question left to raise the estimate with. */
export function isMastered({ learner }: Situation, plan: Plan, visit: "first" | "again"): boolean {
  if (recordOf(learner, plan.id).streak < RIGHT_IN_A_ROW) return false;
  const { unknown, partial } = learner.beliefs.get(plan.id)!;
  if (unknown + PARTIAL_RISK * partial <= MOST_RISK) return true;
  return visit === "again" && plan.questions.every(({ id }) => learner.questions.has(id)) && canRunOut(learner, plan);
}

export function completionOf(situation: Situation, plan: Plan): Completion | undefined {
  const { room, learner } = situation;
  const mustSeeAll = plan.questions.length === 0 || policyOf(room, plan).showsEverything;
  if (mustSeeAll && !plan.tasks.every(({ id }) => learner.shown.has(id))) return undefined;
  if (plan.questions.length === 0) return "read";
  return owesTasks(learner, plan) ? undefined : provenBy(situation, plan);
}

/** What the answers have earned, whatever is still to be read. */
export function provenBy(situation: Situation, plan: Plan): Completion | undefined {
  if (isMastered(situation, plan, "first")) return "mastered";
  return allSolved(situation.learner, plan) ? "practised" : undefined;
}

/** From 0 to 0.9, by whichever way to finish is nearest. */
export function nearness(learner: Learner, plan: Plan): number {
  if (plan.questions.length === 0) {
    return (0.9 * plan.pages.filter(({ id }) => learner.shown.has(id)).length) / plan.pages.length;
  }
  const belief = learner.beliefs.get(plan.id);
  if (!belief) return 0;
  const { streak } = recordOf(learner, plan.id);
  const solved = plan.questions.reduce((count, { id }) => count + Number(learner.questions.get(id)?.solved ?? 0), 0);
  return 0.1 + 0.8 * Math.max(solved / plan.questions.length, belief.known * (1 - 0.5 ** streak));
}
