import { ask } from "../attempts.ts";
import { maxBy } from "../collections.ts";
import type { Detour } from "../detours/detour.ts";
import type { Move, ReviewResultMove } from "../events.ts";
import { editRecord, isPassed } from "../learner.ts";
import { reopen } from "../mastery/agenda.ts";
import { weighAnswer } from "../mastery/apply.ts";
import { nextCheck } from "../mastery/material.ts";
import { addShares, flow } from "../model/belief.ts";
import { beliefOf } from "../model/knowledge.ts";
import { isGraded } from "../syllabus.ts";
import { recallOf } from "./memory.ts";
import { countDue, isReviewable, scopeOf } from "./topics.ts";

export interface ReviewRecord {
  /** The exam that it prepares for. */
  exam?: string;
  /** The topic to go back to after any reteaching. */
  from?: string;
  questions: number;
  topics: ReviewResultMove["topics"];
}

const MOST_QUESTIONS = 5;
const MOST_BEFORE_EXAM = 10;
/** A topic is taught again if a miss leaves it less likely than this to be known. */
const IN_DOUBT = 0.8;

const examAt = (move: Move): string | undefined => (move.type === "exam-start" ? move.topic : undefined);

/** One question from each of the topics that have faded most. */
export const review: Detour<"review"> = {
  invite(situation, move, at) {
    if (situation.learner.memories.size === 0) return undefined;
    const exam = examAt(move);
    const due = countDue(situation, at);
    const most = exam === undefined ? Math.min(due || MOST_QUESTIONS, MOST_QUESTIONS) : MOST_BEFORE_EXAM;
    // This is asked at every step, and a learner may have passed only a few topics of a long course.
    const topics =
      exam === undefined ? situation.learner.memories.keys() : scopeOf(situation, exam).map(({ id }) => id);
    let questions = 0;
    for (const topic of topics)
      if (isReviewable(situation, situation.room.syllabus.topics.get(topic)) && ++questions === most) break;
    return questions > 0 ? { due, questions } : undefined;
  },

  begin(situation, { move }, at) {
    const { learner } = situation;
    // The step may have been open for weeks, so its own invitation is out of date.
    const questions = review.invite(situation, move, at)?.questions ?? 0;
    learner.review = { exam: examAt(move), from: learner.topic, questions, topics: [] };
  },

  next(situation, at) {
    const { learner } = situation;
    const { exam, questions, topics } = learner.review!;
    if (topics.length >= questions) return undefined;
    const left = scopeOf(situation, exam).filter(
      (plan) => isReviewable(situation, plan) && !topics.some(({ topic }) => topic === plan.id),
    );
    const plan = maxBy(left, ({ id }) => -recallOf(learner.memories.get(id)!, at));
    const series = { number: topics.length + 1, most: questions };
    if (!plan) return undefined;
    const first = nextCheck(learner, plan, "any")!;
    const { exercise } = situation.room.syllabus.questions.get(first.id)!;
    return { ...ask(exercise?.questions.find(isGraded) ?? first, "review"), series };
  },

  answer(situation, { question }, right, at) {
    const { room, learner } = situation;
    const plan = room.syllabus.topics.get(question.topic);
    // An edit may have moved the question.
    if (!isReviewable(situation, plan)) return;
    // The learner model has no clock, so it is told how far the topic has faded.
    const belief = beliefOf(situation, plan);
    addShares(belief, flow(Math.min(0, recallOf(learner.memories.get(plan.id)!, at) - belief.known), 0));
    weighAnswer(situation, plan, question, right, at);
    const again = !right && (belief.known < IN_DOUBT || !isPassed(learner, plan.id));
    if (again) reopen(Object.assign(editRecord(learner, plan.id), { restsUntil: undefined }));
    learner.review!.topics.push({ topic: plan.id, right, again });
  },

  result: ({ room, learner }, topic) => ({
    type: "review-result",
    topic,
    topics: learner.review!.topics.filter(({ topic }) => room.syllabus.topics.has(topic)),
  }),

  end: (_situation, { topics }) => topics.some(({ again }) => again),
};
