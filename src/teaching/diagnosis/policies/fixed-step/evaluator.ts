import type { Scene, Weights } from "../../../../inference/altered/scene.ts";
import { ABILITY_BOUND } from "../../../../inference/irt.ts";
import { beliefsOf, rankingOf, type Subject } from "../subject.ts";

/** The paper's M. */
const MOST_EXPLANATIONS = 5;
/** Ties would make σ 0. */
const LEAST_SPREAD = 0.05;

export interface Question {
  scene: Scene;
  /** The answer that these weights give. */
  predicted: number[];
  difficulty: number;
  /** The links between the case's findings and the predicted hypotheses. */
  relations: number[];
}

export const predict = (subject: Subject, scene: Scene, weights: Weights): number[] =>
  rankingOf(beliefsOf(subject, scene, weights)).slice(0, MOST_EXPLANATIONS);

/** δ = QCR/QER + 1/σ, where 1/σ is scaled to [0, 1] and the sum to the range of abilities. */
export function evaluate(subject: Subject, scene: Scene, weights: Weights): Question {
  const { count } = subject;
  const beliefs = beliefsOf(subject, scene, weights);
  const predicted = rankingOf(beliefs).slice(0, MOST_EXPLANATIONS);
  const touched: number[] = [];
  for (const { finding } of scene.signs)
    for (let link = finding * count; link < (finding + 1) * count; link++) if (weights[link] !== 0) touched.push(link);
  const relations = touched.filter((link) => predicted.includes(link % count));
  const total = predicted.reduce((sum, hypothesis) => sum + beliefs[hypothesis]!, 0);
  const squares = predicted.reduce(
    (sum, hypothesis) => sum + (beliefs[hypothesis]! / total - 1 / predicted.length) ** 2,
    0,
  );
  const spread = Math.max(LEAST_SPREAD, Math.sqrt(squares / (predicted.length || 1)));
  const raw = relations.length / (touched.length || 1) + LEAST_SPREAD / spread;
  return { scene, predicted, relations, difficulty: ABILITY_BOUND * (raw - 1) };
}
