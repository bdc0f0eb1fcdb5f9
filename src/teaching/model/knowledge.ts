import type { Question, Task } from "../../course/course.ts";
import { type Classroom, weightsFor } from "../classroom.ts";
import type { Learner } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import { answerModel } from "./answers.ts";
import { effectOffset, effectWeights } from "./page-effects.ts";
import { doubtOf, learnNeeds, needOf, priorReadiness, readinessAfter, type Suspect } from "./readiness.ts";
import { type Chance, chanceOf, nudge, type Weight, weightIn } from "./weights.ts";

/**
 * Knowledge tracing. Beside P(known) it carries that number's derivative by each thing that fed it, so that a later
 * answer can credit or blame the pages before it, the starting guess, and the suspected prerequisites.
 */
export interface Belief {
  known: number;
  /** ∂known / ∂(the starting weights) */
  startPull: number;
  /** The last few tasks gone through. */
  trials: { task: string; again: boolean; pull: number }[];
  /** See readiness.ts. */
  spent: number;
  suspects: Suspect[];
}

const TRIALS_KEPT = 4;
const KNOWN_AT_START = -2;
const START_VARIANCE = { overall: 1.5, topic: 0.3, context: 0.3, learner: 0.7 };
/** People also learn and forget outside the tutor, so we are never certain. */
const LEAST_KNOWN = 0.003;
const MOST_KNOWN = 0.9995;

export function startWeights(room: Classroom, learner: Learner, plan: Plan): Weight[] {
  const named = (group: keyof typeof START_VARIANCE, name: string): Weight =>
    weightIn(room.model.weights, `starts ${group} ${name}`, START_VARIANCE[group]);
  const context = learner.context ?? [];
  const shared = weightsFor(room, plan, context.join(), () => [
    named("overall", ""),
    named("topic", plan.id),
    ...context.map((answer) => named("context", answer)),
  ]);
  return [...shared, weightIn(learner.weights, "starts", START_VARIANCE.learner)];
}

const startOf = (room: Classroom, learner: Learner, plan: Plan): Chance =>
  chanceOf(startWeights(room, learner, plan), KNOWN_AT_START);

export function knownOf(room: Classroom, learner: Learner, plan: Plan): number {
  return learner.beliefs.get(plan.id)?.known ?? startOf(room, learner, plan).p;
}

function beliefOf(room: Classroom, learner: Learner, plan: Plan): Belief {
  let belief = learner.beliefs.get(plan.id);
  if (!belief) {
    const { p, slope } = startOf(room, learner, plan);
    const unknown = plan.neighbours.filter((other) => doubtOf(learner, other.id) > 0.5);
    const suspects = unknown.map(({ id }) => ({ topic: id, spent: 0, known: 0, logLikelihood: 0 }));
    belief = { known: p, startPull: slope, trials: [], spent: 0, suspects };
    learner.beliefs.set(plan.id, belief);
  }
  return belief;
}

/** known ← known + (1 − known) · P(ready) · P(the task teaches) */
export function traceTask(room: Classroom, learner: Learner, plan: Plan, task: Task): void {
  const belief = beliefOf(room, learner, plan);
  const again = learner.shown.has(task.id);
  const effect = chanceOf(effectWeights(room, learner, task, again), effectOffset(task, again));
  const prior = priorReadiness(room, learner, plan);
  const { known } = belief;
  const spent = Math.min(belief.spent, prior);
  const ready = readinessAfter(prior, spent);
  const teaches = ready * effect.p;

  scalePulls(belief, 1 - teaches);
  for (const suspect of belief.suspects) {
    const other = room.syllabus.topics.get(suspect.topic);
    if (!other) continue;
    const doubt = doubtOf(learner, other.id);
    const byPrior = (-prior * doubt) / (1 - needOf(room, plan, other).mean * doubt);
    suspect.known += ((1 - known) * effect.p * (byPrior - (1 - ready) * suspect.spent)) / (1 - spent);
    suspect.spent += (byPrior - suspect.spent) * effect.p;
  }
  belief.trials.push({ task: task.id, again, pull: (1 - known) * ready * effect.slope });
  if (belief.trials.length > TRIALS_KEPT) belief.trials.shift();
  belief.known = known + (1 - known) * teaches;
  belief.spent = spent + (prior - spent) * effect.p;
}

/** Bayes' rule on a first, unaided attempt; the class learns from how well it was foreseen. */
export function traceAnswer(room: Classroom, learner: Learner, plan: Plan, question: Question, right: boolean): void {
  const belief = beliefOf(room, learner, plan);
  const answers = answerModel(room, learner, plan, question);
  const { ifKnown, ifUnknown } = answers;
  const { known } = belief;
  const p = known * ifKnown + (1 - known) * ifUnknown;
  const surprise = { score: right ? 1 / p : -1 / (1 - p), information: 1 / (p * (1 - p)) };
  const contrast = ifKnown - ifUnknown;

  answers.learn(known, surprise);
  nudge(startWeights(room, learner, plan), contrast * belief.startPull, surprise);
  for (const { task, again, pull } of belief.trials) {
    const shown = room.syllabus.tasks.get(task);
    if (shown) nudge(effectWeights(room, learner, shown, again), contrast * pull, surprise);
  }
  for (const suspect of belief.suspects) suspect.logLikelihood += contrast * suspect.known * surprise.score;

  const favoursKnown = right ? ifKnown / p : (1 - ifKnown) / (1 - p);
  const favoursUnknown = right ? ifUnknown / p : (1 - ifUnknown) / (1 - p);
  scalePulls(belief, favoursKnown * favoursUnknown);
  belief.known = Math.min(MOST_KNOWN, Math.max(LEAST_KNOWN, known * favoursKnown));
}

/** Only a completed topic shows which of the others had to come first. */
export function traceCompletion(room: Classroom, learner: Learner, plan: Plan): void {
  const belief = learner.beliefs.get(plan.id);
  if (!belief) return;
  learnNeeds(room, plan, belief.suspects);
  learner.beliefs.set(plan.id, { known: belief.known, startPull: 0, trials: [], spent: 0, suspects: [] });
}

function scalePulls(belief: Belief, factor: number): void {
  belief.startPull *= factor;
  for (const trial of belief.trials) trial.pull *= factor;
  for (const suspect of belief.suspects) suspect.known *= factor;
}
