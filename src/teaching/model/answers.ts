import type { Question } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";
import { type Situation, setting, termsFor } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { chanceOf, logit, type Slope, type Term, termsOf } from "./weights.ts";

/** How likely a right answer is, with and without knowing the topic. */
export interface AnswerModel {
  ifKnown: number;
  ifUnknown: number;
  /** Each moves the two chances by its factors. */
  slopes: (Slope & { byUnknown: number; byKnown: number })[];
}

// These bounds keep "known" meaning something, whatever the weights come to.
const MOST_GUESS = 0.7;
const MOST_SLIP = 0.5;

const TYPED_GUESS = 0.15;
const SLIP = 0.1;
/** The chance that a question met before is answered from memory. */
const RECALL = 0.6;

const term = termsOf("answers", {
  guess: 1,
  slip: 0.12,
  topic: 0.05,
  question: 0.1,
  learner: 0.1,
  recall: 1,
});
const RECALLING = [term("recall")];

export function answerModel(situation: Situation, plan: Plan, question: Question): AnswerModel {
  const { room, learner } = situation;
  const ease = (): Term[] => [term("topic", plan.id), term("question", question.id), term("learner")];
  const guessing = termsFor(room, question, "unknown", () => [term("guess", question.key.type), ...ease()]);
  const knowing = termsFor(room, question, "known", () => [term("slip"), ...ease()]);

  const guess = chanceOf(
    situation,
    guessing,
    boundedLogit((setting(room, plan, "guess") ?? blindGuess(question.key)) / MOST_GUESS),
  );
  const sure = chanceOf(situation, knowing, -boundedLogit((setting(room, plan, "slip") ?? SLIP) / MOST_SLIP));
  const recall = learner.questions.has(question.id) ? chanceOf(situation, RECALLING, logit(RECALL)) : undefined;
  const recalled = recall?.p ?? 0;
  const ifKnown = 1 - MOST_SLIP * (1 - sure.p);
  const fresh = Math.min(MOST_GUESS * guess.p, 0.9 * ifKnown);

  const slopes = [
    { terms: guessing, slope: guess.slope, byUnknown: (1 - recalled) * MOST_GUESS, byKnown: 0 },
    { terms: knowing, slope: sure.slope, byUnknown: recalled * MOST_SLIP, byKnown: MOST_SLIP },
  ];
  if (recall) slopes.push({ terms: RECALLING, slope: recall.slope, byUnknown: ifKnown - fresh, byKnown: 0 });
  return { ifKnown, ifUnknown: fresh + (ifKnown - fresh) * recalled, slopes };
}

const boundedLogit = (p: number): number => logit(Math.min(0.95, Math.max(0.005, p)));

function blindGuess(key: Key): number {
  return key.type === "choice" && key.select === "one" ? Math.max(TYPED_GUESS, 1 / key.options.length) : TYPED_GUESS;
}
