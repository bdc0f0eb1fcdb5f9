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

/** The weights that the learner holds at answer number `at`. */
export function weightsOf(subject: Subject, changes: Change[], at: number): Weights {
  const weights = subject.weights.slice();
  for (const { link, weight, until } of changes) if (until > at) weights[link] = weight;
  return weights;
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
  start: Manner,
  random: Random,
): Chain {
  const { count } = subject;
  const held: Weights[] = answers.map(() => subject.weights.slice());
  const guesses = answers.map(({ ranking }) => chanceByGuess(count, ranking));
  const [beliefs, trials] = [0, 1].map(() => answers.map(() => new Float64Array(count))) as [
    Float64Array[],
    Float64Array[],
  ];
  /** The answers that a move bears on. */
  const touched = new Int32Array(answers.length);
  let size = 0;
  const [likelihoods, proposed] = [new Float64Array(answers.length), new Float64Array(answers.length)];

  function likelihood(at: number, manner: Manner, weighed: Float64Array, afresh: boolean): number {
    const { scene, ranking } = answers[at]!;
    // "I don't know" says nothing of any link.
    if (ranking.length === 0) return 1;
    if (afresh) scene.weigh(held[at]!, manner.singly, weighed);
    return manner.slip * guesses[at]! + (1 - manner.slip) * chanceWithCare(weighed, ranking, manner);
  }

  /** The worst explained go first: only they can gain much, so a bad move shows soonest. */
  function touch(at: number): void {
    for (let place = 0; place < size; place++) if (touched[place] === at) return;
    let place = size++;
    for (; place > 0 && likelihoods[touched[place - 1]!]! > likelihoods[at]!; place--)
      touched[place] = touched[place - 1]!;
    touched[place] = at;
  }

  function hold(change: Change | undefined, holds: boolean): void {
    if (!change) return;
    for (const at of showing[Math.floor(change.link / count)]!) {
      if (at >= change.until) return;
      held[at]![change.link] = holds ? change.weight : subject.weights[change.link]!;
      touch(at);
    }
  }

  function accepts(manner: Manner, odds: number, afresh: boolean): boolean {
    // No likelihood exceeds 1, which bounds the ratio before all the answers are weighed.
    let bound = odds / random();
    for (let place = 0; place < size; place++) bound /= likelihoods[touched[place]!]!;
    for (let place = 0; place < size && bound >= 1; place++) {
      const at = touched[place]!;
      proposed[at] = likelihood(at, manner, (afresh ? trials : beliefs)[at]!, afresh);
      bound *= proposed[at];
    }
    if (bound < 1) return false;
    for (let place = 0; place < size; place++) {
      const at = touched[place]!;
      likelihoods[at] = proposed[at]!;
      if (afresh) [beliefs[at], trials[at]] = [trials[at]!, beliefs[at]!];
    }
    return true;
  }

  for (const at of answers.keys()) likelihoods[at] = likelihood(at, start, beliefs[at]!, true);
  const chain: Chain = {
    changes: [],
    manner: start,
    swap(removed, added, odds) {
      if (added && chain.changes.some((change) => change.link === added.link && change !== removed)) return;
      size = 0;
      hold(removed, false);
      hold(added, true);
      if (accepts(chain.manner, odds, true)) {
        chain.changes = chain.changes.filter((change) => change !== removed);
        if (added) chain.changes.push(added);
      } else {
        hold(added, false);
        hold(removed, true);
      }
    },
    adopt(manner) {
      size = 0;
      for (let at = 0; at < answers.length; at++) touch(at);
      if (accepts(manner, 1, manner.singly !== chain.manner.singly)) chain.manner = manner;
    },
  };
  return chain;
}
