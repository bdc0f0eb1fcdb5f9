import type { Scene } from "../../../../inference/altered/scene.ts";
import { type Answer, findingOf, type Subject, sceneWithout } from "../subject.ts";
import { type Change, type Particle, weightsOf } from "./chain.ts";
import { chanceByGuess, chanceWithCare } from "./manner.ts";

/** The latest answers must be this much likelier with the link right than under any rival. */
const TELLING = 10;
/** The most that one answer counts for. It may be luck, so one is never enough. */
const MOST_ODDS = 8;

/**
 * Whether the latest answers tell the right link from the fault. The posterior alone will not do: where a learner fits
 * no sample, it explains the misfit by a change of mind.
 */
export function showsCorrected(
  subject: Subject,
  particles: Particle[],
  answers: Answer[],
  fault: Pick<Change, "link" | "weight">,
): boolean {
  const finding = findingOf(subject, fault.link);
  const beliefs = new Float64Array(subject.count);
  let odds = [1, 1, 1];
  for (const [at, { scene, ranking }] of [...answers.entries()].reverse()) {
    if (!scene.signs.some((sign) => sign.finding === finding) || ranking.length === 0) continue;
    const guess = chanceByGuess(subject.count, ranking);
    const chanceOf = (seen: Scene, when: number, weight: number): number =>
      particles.reduce((sum, { changes, manner }) => {
        const weights = weightsOf(subject, changes, when);
        weights[fault.link] = weight;
        seen.weigh(weights, manner.singly, beliefs);
        return sum + manner.slip * guess + (1 - manner.slip) * chanceWithCare(beliefs, ranking, manner);
      }, 0);
    const right = subject.weights[fault.link]!;
    const corrected = chanceOf(scene, at, right);
    // The rivals: they still have this fault, they still have all their faults, or they pass over the finding.
    const rivals = [
      chanceOf(scene, at, fault.weight),
      chanceOf(scene, 0, fault.weight),
      chanceOf(sceneWithout(subject, scene, finding), at, right),
    ];
    odds = odds.map((each, rival) => each * Math.min(MOST_ODDS, corrected / rivals[rival]!));
    if (Math.min(...odds) >= TELLING) return true;
  }
  return false;
}
