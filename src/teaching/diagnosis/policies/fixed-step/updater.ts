import type { Weights } from "../../../../inference/altered/scene.ts";
import { type Answer, type Subject, within } from "../subject.ts";
import { predict } from "./evaluator.ts";

/** One step, in place, for each hypothesis that the learner placed otherwise than predicted. It tells if any weight moved. */
export function updateCoarsely(subject: Subject, weights: Weights, { scene, ranking }: Answer, step: number): boolean {
  // Learners end their lists where they like, so the prediction is cut to the same length.
  const predicted = predict(subject, scene, weights).slice(0, ranking.length);
  const placeIn = (list: number[], hypothesis: number): number =>
    list.includes(hypothesis) ? list.indexOf(hypothesis) : subject.count;
  let moved = false;
  for (const hypothesis of new Set([...ranking, ...predicted])) {
    const rise = Math.sign(placeIn(predicted, hypothesis) - placeIn(ranking, hypothesis));
    for (const { finding, state } of scene.signs) {
      const link = finding * subject.count + hypothesis;
      if (subject.weights[link] === 0) continue;
      // A weaker link to an absent finding favours its hypothesis.
      const wanted = weights[link]! + step * (state === 0 ? rise : -rise);
      const weight = within(subject, link, wanted);
      moved ||= weight !== weights[link];
      weights[link] = weight;
    }
  }
  return moved;
}

/** Coarse steps until the prediction matches, or the weights are at their bounds or could have crossed their range. */
export function updateFinely(subject: Subject, weights: Weights, answer: Answer, step: number): void {
  const most = Math.min(100, 1 / step);
  for (let steps = 0; steps < most; steps++) if (!updateCoarsely(subject, weights, answer, step)) return;
}
