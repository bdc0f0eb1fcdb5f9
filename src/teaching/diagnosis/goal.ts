import { afterAttempt, hintRequest, stillExists } from "../attempts.ts";
import type { Goal } from "../goal.ts";
import { editRecord } from "../learner.ts";
import { owesTasks } from "../limits.ts";
import { isOpen } from "../mastery/agenda.ts";
import { apply } from "./apply.ts";
import { canOccur } from "./cases.ts";
import { nextMove } from "./decide.ts";
import { diagnosisOf } from "./record.ts";

/** The topic's material, then cases until little is left to find or to correct, and then the learner's map. */
export const diagnosis: Goal = {
  apply,
  isFresh: () => true,
  choose: (situation, open) => nextMove(situation, open[0]!),
  stay: (situation, plan) => (isOpen(situation.learner, plan) ? nextMove(situation, plan) : undefined),
  completion: ({ learner }, plan) =>
    diagnosisOf(learner, plan.id).finished && !owesTasks(learner, plan) ? "diagnosed" : undefined,
  withheld: ({ learner }, plan) => (owesTasks(learner, plan) ? ["test"] : []),

  followUp({ room, learner }, _plan, responded) {
    const { move } = learner.step!;
    return move.type === "question" ? afterAttempt(room.syllabus, move, responded) : undefined;
  },

  /** Practice is the learner's choice, so the tutor does not bring them back to it. */
  leave({ learner }, { id }) {
    editRecord(learner, id).reopened = false;
  },

  known({ learner }, { id }) {
    const { right, answered } = diagnosisOf(learner, id);
    return right / Math.max(1, answered.length);
  },

  nearness(learner, { id, tasks, checks }) {
    const { studied, onCases, assessment } = diagnosisOf(learner, id);
    const materials = tasks.length + checks.length;
    const start = materials > 0 ? 0.3 : 0;
    if (onCases) return start + (0.9 - start) * assessment.nearness;
    return start * Math.min(1, studied.length / Math.max(1, materials));
  },

  requests(syllabus, move) {
    if (move.type === "diagnosis-result") return ["retake"];
    return move.type === "page" ? ["test"] : hintRequest(syllabus, move);
  },

  survives: (_syllabus, plan, move) =>
    move.type === "case"
      ? canOccur(plan.diagnosis!, move.findings)
      : move.type === "diagnosis-result" || stillExists(plan, move),
};
