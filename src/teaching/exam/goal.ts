import { hintRequest, stillExists } from "../attempts.ts";
import type { Goal, TopicMove } from "../goal.ts";
import { editRecord, recordOf } from "../learner.ts";
import { isOpen } from "../mastery/agenda.ts";
import type { Syllabus } from "../syllabus.ts";
import type { Request } from "../views.ts";
import { noteAbsences } from "./absence.ts";
import { apply } from "./apply.ts";
import { followUp, nextMove, resultOf } from "./decide.ts";
import { examOf, isOver } from "./record.ts";
import { handIn, inPool, isLate } from "./sitting.ts";

/** Materials one at a time, for as long as they are worth their time, and then an exam. */
export const exam: Goal = {
  followUp,
  apply,
  requests,
  settle: handIn,
  passTime: noteAbsences,
  isFresh: () => true,
  choose: (situation, open, random) => nextMove(situation, open[0]!, random),
  completion: ({ learner }, { id }) => (examOf(learner, id).results.length > 0 ? "examined" : undefined),
  known: ({ learner }, { id }) => recordOf(learner, id).score ?? 0,

  stay(situation, plan, random) {
    const { learner } = situation;
    return isOpen(learner, plan) || examOf(learner, plan.id).sitting ? nextMove(situation, plan, random) : undefined;
  },

  leave({ learner }, { id }) {
    if (isOver(examOf(learner, id))) editRecord(learner, id).reopened = false;
  },

  /** It must not depend on whether answers were right. */
  nearness(learner, { id, tasks, materials }) {
    const { steps, sitting } = examOf(learner, id);
    if (sitting) return 0.6 + (0.3 * sitting.answers.size) / sitting.paper.length;
    return 0.6 * Math.min(1, steps.length / (Math.min(tasks.length, materials?.most ?? tasks.length) || 1));
  },

  // Offers and announcements are made again, as the limits may have changed.
  survives: (_syllabus, plan, move) =>
    move.type === "exam-question" ? inPool(plan, move.question) : stillExists(plan, move),

  isOvertaken(situation, plan, at) {
    const { move } = situation.learner.step!;
    if (move.type !== "exam-result") return move.type === "exam-question" && isLate(move.deadline, at);
    const { solutions, retakesLeft } = resultOf(situation, plan);
    return solutions !== move.solutions || retakesLeft !== move.retakesLeft;
  },
};

function requests(syllabus: Syllabus, move: TopicMove): Request[] {
  if (move.type === "offer") return move.examAllowed ? ["test"] : [];
  if (move.type === "exam-start") return move.moreAllowed ? ["more"] : [];
  if (move.type === "exam-question") return ["handIn"];
  if (move.type === "exam-result") return move.retakesLeft > 0 ? ["retake"] : [];
  return hintRequest(syllabus, move);
}
