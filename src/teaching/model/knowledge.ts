import type { Question, Task } from "../../course/course.ts";
import { type Situation, termsFor } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { answerModel } from "./answers.ts";
import { effectOf } from "./page-effects.ts";
import { doubtOf, leftAfter, needOf, priorReadiness, readinessAfter, suspectsOf, suspicionOf } from "./readiness.ts";
import { addPulls, type Chance, chanceOf, learn, type Pulls, scalePulls, termsOf } from "./weights.ts";

/**
 * Knowledge tracing. Beside P(known) it carries that number's derivative by each weight that fed it, so that a later
 * answer can credit or blame the pages before it, the starting guess and the suspected prerequisites.
 */
export interface Belief {
  known: number;
  pulls: Pulls;
  /** Tasks gone through. */
  studied: number;
  /** See readiness.ts. */
  spent: number;
  spentPulls: Pulls;
  needs: Map<string, number>;
}

const term = termsOf("starts", { overall: 1.5, topic: 0.3, context: 0.3, learner: 0.7 });
const KNOWN_AT_START = -2;
/** People also learn and forget outside the tutor, so we are never certain. */
const LEAST_KNOWN = 0.003;
const MOST_KNOWN = 0.9995;

export function startOf(situation: Situation, plan: Plan): Chance {
  const context = situation.learner.context ?? [];
  const terms = termsFor(situation.room, plan, context.join(), () => [
    term("overall"),
    term("topic", plan.id),
    term("learner"),
    ...context.map((answer) => term("context", answer)),
  ]);
  return chanceOf(situation, terms, KNOWN_AT_START);
}

export function knownOf(situation: Situation, plan: Plan): number {
  return situation.learner.beliefs.get(plan.id)?.known ?? startOf(situation, plan).p;
}

function beliefOf(situation: Situation, plan: Plan): Belief {
  let belief = situation.learner.beliefs.get(plan.id);
  if (!belief) {
    const start = startOf(situation, plan);
    belief = {
      known: start.p,
      pulls: new Map(),
      studied: 0,
      spent: 0,
      spentPulls: new Map(),
      needs: new Map(suspectsOf(situation.learner, plan).map((other) => [other.id, needOf(situation, plan, other).p])),
    };
    addPulls(situation, belief.pulls, start, 1);
    situation.learner.beliefs.set(plan.id, belief);
  }
  return belief;
}

/** known ← known + (1 − known) · P(ready) · P(the task teaches) */
export function traceTask(situation: Situation, plan: Plan, task: Task): void {
  const belief = beliefOf(situation, plan);
  const prior = priorReadiness(situation, plan);
  const { known, pulls, spentPulls } = belief;
  const spent = Math.min(belief.spent, prior);
  const ready = readinessAfter(prior, spent);
  const effect = effectOf(situation, task, leftAfter(prior, spent));
  const byPrior = ((1 - known) * effect.p) / (1 - spent);

  scalePulls(pulls, 1 - ready * effect.p);
  effect.addPulls(pulls, (1 - known) * ready);
  for (const [name, pull] of spentPulls) pulls.set(name, (pulls.get(name) ?? 0) - byPrior * (1 - ready) * pull);
  scalePulls(spentPulls, 1 - effect.p);
  effect.addPulls(spentPulls, prior - spent);
  for (const other of suspectsOf(situation.learner, plan)) {
    const need = needOf(situation, plan, other);
    const doubt = doubtOf(situation.learner, other.id);
    const byNeed = (-prior * doubt) / (1 - (belief.needs.get(other.id) ?? need.p) * doubt);
    addPulls(situation, pulls, need, byPrior * byNeed);
    addPulls(situation, spentPulls, need, effect.p * byNeed);
  }
  belief.known = known + (1 - known) * ready * effect.p;
  belief.spent = spent + (prior - spent) * effect.p;
  belief.studied++;
}

/** Bayes' rule on a first, unaided attempt; the class learns from how well it was foreseen. */
export function traceAnswer(situation: Situation, plan: Plan, question: Question, right: boolean): void {
  const belief = beliefOf(situation, plan);
  const answers = answerModel(situation, plan, question, belief.studied);
  const { ifKnown, ifUnknown } = answers;
  const { known, pulls } = belief;
  const p = known * ifKnown + (1 - known) * ifUnknown;

  const predictionPulls: Pulls = new Map();
  for (const [name, pull] of pulls) predictionPulls.set(name, pull * (ifKnown - ifUnknown));
  answers.addPulls(predictionPulls, known, 1 - known);
  learn(situation, predictionPulls, p, right);

  const [likelyIfKnown, likelyIfUnknown, likely] = right
    ? [ifKnown, ifUnknown, p]
    : [1 - ifKnown, 1 - ifUnknown, 1 - p];
  const swing = ((right ? 1 : -1) * known * (1 - known)) / likely ** 2;
  scalePulls(pulls, (likelyIfKnown * likelyIfUnknown) / likely ** 2);
  answers.addPulls(pulls, swing * likelyIfUnknown, -swing * likelyIfKnown);
  belief.known = Math.min(MOST_KNOWN, Math.max(LEAST_KNOWN, (known * likelyIfKnown) / likely));
}

/** Moves the evidence of fruitless teaching on one topic to the prerequisite that is about to be rechecked. */
export function traceRecheck(situation: Situation, plan: Plan, prerequisite: Plan): void {
  const { learner } = situation;
  const known = 1 - suspicionOf(learner, plan, prerequisite.id);
  const waiting = beliefOf(situation, plan);
  waiting.spent *= Math.min(1, known / (1 - doubtOf(learner, prerequisite.id)));
  waiting.spentPulls.clear();
  beliefOf(situation, prerequisite).known = known;
}

/** Little more can be learned from a completed topic, so its derivatives are dropped. */
export function traceCompletion({ learner }: Situation, plan: Plan): void {
  const belief = learner.beliefs.get(plan.id);
  if (belief) Object.assign(belief, { pulls: new Map(), spent: 0, spentPulls: new Map() });
}
