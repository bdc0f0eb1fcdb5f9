import type { Weights } from "../../../../inference/altered/scene.ts";
import type { Random } from "../../../random.ts";
import type { Answer, Subject } from "../subject.ts";
import { chanceByGuess, chanceWithCare, type Manner } from "./manner.ts";

/** A link that the learner has wrong, in the answers before number `until`. */
export interface Change {
  link: number;
  weight: number;
  until: number;
}

/** One guess at a learner. */
export interface Particle {
  changes: Change[];
  manner: Manner;
}

/** A particle that takes or refuses moves by the Metropolis rule. `odds` is a move's prior and proposal ratio. */
export interface Chain extends Particle {
  swap(removed: Change | undefined, added: Change | undefined, odds: number): void;
  adopt(manner: Manner): void;
}

/** `showing` gives, for each finding, the answers whose cases show it. A move weighs only those again. */
export function startChain(
  subject: Subject,
  answers: Answer[],
  showing: number[][],
  start: Particle,
  random: Random,
): Chain {
  const { count } = subject;
  const held: Weights[] = answers.map(() => subject.weights.slice());
  const guesses = answers.map(({ ranking }) => chanceByGuess(count, ranking));
  const beliefs = new Float64Array(count);
  const all = answers.map((_, at) => at);
  const touched: number[] = [];

  function likelihood(at: number, manner: Manner): number {
    const { scene, ranking } = answers[at]!;
    // "I don't know" says nothing of any link.
    if (ranking.length === 0) return 1;
    scene.weigh(held[at]!, manner.singly, beliefs);
    return manner.slip * guesses[at]! + (1 - manner.slip) * (chanceWithCare(beliefs, ranking, manner) || 0);
  }

  function hold(change: Change | undefined, holds: boolean): void {
    if (!change) return;
    for (const at of showing[Math.floor(change.link / count)]!) {
      if (at >= change.until) return;
      held[at]![change.link] = holds ? change.weight : subject.weights[change.link]!;
      if (!touched.includes(at)) touched.push(at);
    }
  }

  for (const change of start.changes) hold(change, true);
  const likelihoods = Float64Array.from(all, (at) => likelihood(at, start.manner));
  const proposed = likelihoods.slice();

  function accepts(places: number[], manner: Manner, odds: number): boolean {
    // No likelihood exceeds 1, so most bad moves are known for such before all their answers are weighed.
    let bound = odds / random();
    for (const at of places) bound /= likelihoods[at]!;
    for (const at of places) {
      if (bound < 1) return false;
      proposed[at] = likelihood(at, manner);
      bound *= proposed[at]!;
    }
    if (bound < 1) return false;
    for (const at of places) likelihoods[at] = proposed[at]!;
    return true;
  }

  const chain: Chain = {
    ...start,
    swap(removed, added, odds) {
      if (added && chain.changes.some((change) => change.link === added.link && change !== removed)) return;
      touched.length = 0;
      hold(removed, false);
      hold(added, true);
      if (accepts(touched, chain.manner, odds)) {
        chain.changes = chain.changes.filter((change) => change !== removed);
        if (added) chain.changes.push(added);
      } else {
        hold(added, false);
        hold(removed, true);
      }
    },
    adopt(manner) {
      if (accepts(all, manner, 1)) chain.manner = manner;
    },
  };
  return chain;
}
