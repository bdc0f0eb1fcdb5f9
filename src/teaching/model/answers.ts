import type { Question } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";
import { type Classroom, setting, weightsFor } from "../classroom.ts";
import type { Learner } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import { chanceOf, logit, nudge, type Surprise, type Weight, weightIn } from "./weights.ts";

/** How likely a right answer is, with and without knowing the topic. */
export interface AnswerModel {
  ifKnown: number;
  ifUnknown: number;
  learn(known: number, surprise: Surprise): void;
}

// These bounds keep "known" meaning something, whatever the weights come to.
const MOST_GUESS = 0.7;
const MOST_SLIP = 0.5;

const TYPED_GUESS = 0.15;
const SLIP = 0.1;
/** The chance that a question met before is answered from memory. */
const RECALL = 0.6;
const PRIOR_VARIANCE = { guess: 1, slip: 1, topic: 0.1, question: 0.3, ability: 0.2, recall: 1 };

export function answerModel(room: Classroom, learner: Learner, plan: Plan, question: Question): AnswerModel {
  const named = (group: keyof typeof PRIOR_VARIANCE, name = ""): Weight =>
    weightIn(room.model.weights, `answers ${group} ${name}`, PRIOR_VARIANCE[group]);
  const [guessing, slipping, recalling, ...ease] = weightsFor(room, question, "", () => [
    named("guess", question.key.type),
    named("slip"),
    named("recall"),
    named("topic", plan.id),
    named("question", question.id),
  ]) as [Weight, Weight, Weight, ...Weight[]];
  ease.push(weightIn(learner.weights, "ability", PRIOR_VARIANCE.ability));

  const startingGuess = setting(room, plan, "guess") ?? blindGuess(question.key);
  const guess = chanceOf([guessing, ...ease], boundedLogit(startingGuess / MOST_GUESS));
  const sure = chanceOf([slipping, ...ease], -boundedLogit((setting(room, plan, "slip") ?? SLIP) / MOST_SLIP));
  const recall = learner.questions.has(question.id) ? chanceOf([recalling], logit(RECALL)) : { p: 0, slope: 0 };
  const ifKnown = 1 - MOST_SLIP * (1 - sure.p);
  const fresh = Math.min(MOST_GUESS * guess.p, 0.9 * ifKnown);

  return {
    ifKnown,
    ifUnknown: fresh + (ifKnown - fresh) * recall.p,
    learn(known, surprise) {
      const byGuess = (1 - known) * (1 - recall.p) * MOST_GUESS * guess.slope;
      const bySlip = (known + (1 - known) * recall.p) * MOST_SLIP * sure.slope;
      nudge([guessing], byGuess, surprise);
      nudge([slipping], bySlip, surprise);
      nudge([recalling], (1 - known) * (ifKnown - fresh) * recall.slope, surprise);
      nudge(ease, byGuess + bySlip, surprise);
    },
  };
}

const boundedLogit = (p: number): number => logit(Math.min(0.95, Math.max(0.005, p)));

function blindGuess(key: Key): number {
  return key.type === "choice" && key.select === "one" ? Math.max(TYPED_GUESS, 1 / key.options.length) : TYPED_GUESS;
}
