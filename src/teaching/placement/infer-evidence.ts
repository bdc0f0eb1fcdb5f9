import type { Situation } from "../classroom.ts";
import { createLearner, recordOf } from "../learner.ts";
import { answerModel } from "../model/answers.ts";
import { startOf } from "../model/knowledge.ts";
import { logit } from "../model/weights.ts";
import { type Layout, layoutOf } from "./infer-layout.ts";
import { type Posterior, posteriorOf, type Tree, treeOf } from "./infer-posterior.ts";
import { oddsOf, PROFILES } from "./infer-profiles.ts";

export interface PlacementAnswer {
  question: string;
  right: boolean;
}

/** What a topic completed in a lesson counts for, as a likelihood ratio. */
const COMPLETED = 20;

/** The learner as on arrival. The check's own answers are weighed here, and must not count again as form or recall. */
export const asNewcomer = ({ room, learner }: Situation): Situation => ({
  room,
  learner: { ...createLearner(learner.id), context: learner.context },
});

export function believe(situation: Situation, answers: PlacementAnswer[]): Posterior & { trees: Tree[] } {
  const { syllabus, model } = situation.room;
  const layout = layoutOf(syllabus);
  const newcomer = asNewcomer(situation);
  const evidence = new Map<string, number>();
  for (const { question: id, right } of answers) {
    const question = syllabus.questions.get(id)?.question;
    const plan = question && syllabus.topics.get(question.topic);
    // The course may have been edited since.
    if (!plan) continue;
    const { ifKnown, ifUnknown } = answerModel(newcomer, plan, question);
    const ratio = right ? ifKnown / ifUnknown : (1 - ifKnown) / (1 - ifUnknown);
    evidence.set(plan.id, (evidence.get(plan.id) ?? 1) * ratio);
  }
  const ratios = layout.map(({ plan }) => (evidence.get(plan.id) ?? 1) * shownInLessons(situation, plan.id));
  const trees = treesOf(newcomer, layout);
  const priors = PROFILES.map(({ name, prior }) => prior + (model.placement.profiles.get(name) ?? 0));
  return { ...posteriorOf(layout, trees, priors, ratios), trees };
}

function shownInLessons({ learner }: Situation, topic: string): number {
  const { completed, misses } = recordOf(learner, topic);
  if (completed === "mastered") return COMPLETED;
  return completed ? 1 : Math.max(1 / COMPLETED, 0.5 ** misses);
}

function treesOf(newcomer: Situation, layout: Layout): Tree[] {
  const { topics } = newcomer.room.model.placement;
  const starts = layout.map(({ plan }) => logit(startOf(newcomer, plan).p));
  const usual = starts.reduce((sum, start) => sum + start, 0) / starts.length;
  const factors = layout.map(({ plan }, place) => Math.exp(starts[place]! - usual + (topics.get(plan.id)?.mean ?? 0)));
  return oddsOf(layout).map((odds) =>
    treeOf(
      layout,
      odds.map((own, place) => own * factors[place]!),
    ),
  );
}
