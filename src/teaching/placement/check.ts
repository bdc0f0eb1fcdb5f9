import { isReleased } from "../assignments/release.ts";
import { ask } from "../attempts.ts";
import { type Situation, setting } from "../classroom.ts";
import type { Detour } from "../detours/detour.ts";
import { isPassed, recordOf } from "../learner.ts";
import { isSkippable } from "../limits.ts";
import { meet } from "../mastery/material.ts";
import type { Plan } from "../syllabus.ts";
import { learnPlacement, nextProbe, type PlacementAnswer, placedTopics } from "./infer.ts";
import { skip } from "./skipping.ts";

const MOST_QUESTIONS = 25;
/** With fewer topics left, "test me now" is as quick. */
const FEWEST_TOPICS = 3;
const FEWEST_TO_SUGGEST = 5;

/** What the lesson has shown of a topic counts for more than a guess from other topics. */
function canSkip(situation: Situation, plan: Plan): boolean {
  const { room, learner } = situation;
  if (!isReleased(situation, plan.id)) return false;
  if (isPassed(learner, plan.id) || !isSkippable(learner, plan) || setting(room, plan, "placement") === false)
    return false;
  const { misses, rests } = recordOf(learner, plan.id);
  return misses + rests === 0;
}

function hasTopicsToTest(situation: Situation, fewest: number): boolean {
  let count = 0;
  // This is asked at every step, and the topics left are mostly at the end.
  situation.room.syllabus.plans.findLast((plan) => canSkip(situation, plan) && ++count === fewest);
  return count === fewest;
}

/** Finds the topics that a learner can skip. Each learner has one check, so nobody can try until they are lucky. */
export const placement: Detour<"placement"> = {
  invite(situation) {
    const { placement: check, clock } = situation.learner;
    if (check?.ended) return undefined;
    const answered = check?.answers.length ?? 0;
    if (answered === 0 && !hasTopicsToTest(situation, FEWEST_TOPICS)) return undefined;
    const suggested = !check && clock === 0 && hasTopicsToTest(situation, FEWEST_TO_SUGGEST);
    return { suggested, answered, most: MOST_QUESTIONS };
  },

  begin({ learner }) {
    learner.placement ??= { answers: [], ended: false };
  },

  next(situation) {
    const number = situation.learner.placement!.answers.length + 1;
    const question = number <= MOST_QUESTIONS && nextProbe(situation, answersOf(situation));
    return question ? { ...ask(question, "placement"), series: { number, most: MOST_QUESTIONS } } : undefined;
  },

  answer({ learner }, { question }, right) {
    learner.placement!.answers.push({ question: question.id, right });
  },

  result(situation, topic) {
    const answers = answersOf(situation);
    const { topics } = situation.room.syllabus;
    const placed = placedTopics(situation, answers)
      .filter(({ topic }) => canSkip(situation, topics.get(topic)!))
      .sort((a, b) => topics.get(a.topic)!.position - topics.get(b.topic)!.position);
    return { type: "placement-result", topic, answered: situation.learner.placement!.answers.length, placed };
  },

  end(situation, { answered, placed }, at) {
    const { room, learner } = situation;
    // A look at the first question does not use the check up.
    if (answered === 0) return false;
    const answers = answersOf(situation);
    learner.placement!.ended = true;
    learnPlacement(situation, answers);
    for (const { question } of answers) meet(learner, question);
    for (const { topic, known } of placed) {
      const plan = room.syllabus.topics.get(topic);
      if (plan) skip(situation, plan, known, at);
    }
    return placed.length > 0;
  },
};

/** Less those whose questions an edit has removed. */
const answersOf = ({ room, learner }: Situation): PlacementAnswer[] =>
  learner.placement!.answers.filter(({ question }) => room.syllabus.questions.has(question));
