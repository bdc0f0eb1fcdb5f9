import type { Question } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";
import { isPickOne } from "../../grading/types/choice.ts";
import { type Situation, setting } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { type Lean, leanOf } from "./form.ts";
import { termsFor } from "./term-cache.ts";
import { chanceOf, logit, meanOf, type Slope, termsOf } from "./weights.ts";

/** How likely a right answer is, with and without knowing the topic. */
export interface AnswerModel {
  ifKnown: number;
  ifUnknown: number;
  guess: Head;
  sure: Head;
  recall?: Head;
  form: Lean;
}

/** An estimate that moves the two chances by these factors. */
export interface Head extends Slope {
  byUnknown: number;
  byKnown: number;
}

// These bounds keep "known" meaning something, whatever the weights come to.
const MOST_GUESS = 0.8;
const MOST_SLIP = 0.6;

const TYPED_GUESS = 0.15;
const SLIP = 0.1;
/** The chance that a question met before is answered from memory. */
const RECALL = 0.6;

const term = termsOf("answers", {
  guess: 1,
  slip: 0.12,
  topicGuess: 0.3,
  topicSlip: 0.3,
  question: 1.25,
  learner: 0.6,
  recall: 1,
});
const RECALLING = [term("recall")];
export const ABILITY = term("learner");

export function answerModel(situation: Situation, plan: Plan, question: Question): AnswerModel {
  const { room, learner } = situation;
  const terms = termsFor(room.terms, question, "", () => [
    term("guess", question.key.type),
    term("topicGuess", plan.id),
    term("question", question.id),
    ABILITY,
    term("topicSlip", plan.id),
    term("slip"),
  ]);
  // The question's ease and the learner's ability, in the middle, count for both.
  const guessing = terms.slice(0, 4);
  const knowing = terms.slice(2);
  const form = leanOf(situation, plan, question, meanOf(situation, ABILITY), meanOf(situation, knowing[0]!));
  const usualGuess = boundedLogit((setting(room, plan, "guess") ?? blindGuess(question.key)) / MOST_GUESS);
  const usualSlip = boundedLogit((setting(room, plan, "slip") ?? SLIP) / MOST_SLIP);
  const guess = chanceOf(situation, guessing, form.unknown + usualGuess);
  const sure = chanceOf(situation, knowing, form.known - usualSlip);
  const recall =
    !question.variables && learner.questions.has(question.id)
      ? chanceOf(situation, RECALLING, logit(RECALL))
      : undefined;
  const recalled = recall?.p ?? 0;
  const ifKnown = 1 - MOST_SLIP * (1 - sure.p);
  const fresh = Math.min(MOST_GUESS * guess.p, 0.9 * ifKnown);

  return {
    ifKnown,
    ifUnknown: fresh + (ifKnown - fresh) * recalled,
    guess: { terms: guessing, slope: guess.slope, byUnknown: (1 - recalled) * MOST_GUESS, byKnown: 0 },
    sure: { terms: knowing, slope: sure.slope, byUnknown: recalled * MOST_SLIP, byKnown: MOST_SLIP },
    recall: recall && { terms: RECALLING, slope: recall.slope, byUnknown: ifKnown - fresh, byKnown: 0 },
    form,
  };
}

const boundedLogit = (p: number): number => logit(Math.min(0.95, Math.max(0.005, p)));

function blindGuess(key: Key): number {
  return isPickOne(key) ? Math.max(TYPED_GUESS, 1 / key.options.length) : TYPED_GUESS;
}
