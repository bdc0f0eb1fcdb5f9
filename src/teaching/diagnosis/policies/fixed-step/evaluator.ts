import type { Scene, Weights } from "../../../../inference/altered/scene.ts";
import { PLAUSIBLE_SHARE } from "../../../../inference/expert.ts";
import { ABILITY_BOUND } from "../../../../inference/irt.ts";
import { beliefsOf, rankingOf, type Subject } from "../subject.ts";

/** The paper's M. */
const MOST_EXPLANATIONS = 5;
/** Ties would make σ 0. */
const LEAST_SPREAD = 0.05;

export interface Question {
  scene: Scene;
  /** It has more than one explanation. */
  ambiguous: boolean;
  difficulty: number;
  /** The links between the case's findings and the hypotheses of its explanations. */
  relations: number[];
}

/** All hypotheses, as these weights rank them. */
export const predict = (subject: Subject, scene: Scene, weights: Weights): number[] =>
  rankingOf(beliefsOf(subject, scene, weights), 0);

/** Abduction, and then δ = QCR/QER + 1/σ, where 1/σ is scaled to [0, 1] and the sum to the range of abilities. */
export function evaluate({ count }: Subject, scene: Scene, weights: Weights): Question {
  const explanations = scene
    .explain(weights, MOST_EXPLANATIONS)
    .filter(({ causes }) => causes.length > 0)
    .filter(({ probability }, _, [best]) => probability > PLAUSIBLE_SHARE * best!.probability);
  const touched: number[] = [];
  for (const { finding } of scene.signs)
    for (let link = finding * count; link < (finding + 1) * count; link++) if (weights[link] !== 0) touched.push(link);
  const relations = touched.filter((link) => explanations.some(({ causes }) => causes.includes(link % count)));
  const size = explanations.length || 1;
  const total = explanations.reduce((sum, { probability }) => sum + probability, 0);
  const squares = explanations.reduce((sum, { probability }) => sum + (probability / total - 1 / size) ** 2, 0);
  const spread = Math.max(LEAST_SPREAD, Math.sqrt(squares / size));
  const raw = relations.length / (touched.length || 1) + LEAST_SPREAD / spread;
  return { scene, ambiguous: size > 1, relations, difficulty: ABILITY_BOUND * (raw - 1) };
}
