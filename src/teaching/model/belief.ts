import type { Situation } from "../classroom.ts";
import { type Slope, storedWeight, type Term, type Weight, type Weights } from "./weights.ts";

/** How likely a learner is to know none, part or all of a topic. For `spent`, see readiness.ts. */
export interface Shares {
  unknown: number;
  partial: number;
  known: number;
  spent: number;
}

/** The shares' derivatives by one weight. */
export interface Pull extends Shares, Pick<Term, "name" | "own"> {
  /** The weight's mean when they were taken. */
  takenAt: number;
}

export interface Belief extends Shares {
  /** With these, a later answer can credit or blame the pages before it, the start and the suspected prerequisites. */
  pulls: Pull[];
  /** Topic id → the chance that it is needed first, as the class had it when the learner began. */
  needs: Map<string, number>;
  /** How many answers the learner had given in all, when they last worked on this topic. */
  lastAt: number;
}

/** `taught` leave the unknown, a share `gradual` of them only for the partial, and `risen` go on from there. */
export const flow = (taught: number, gradual: number, risen = 0, spent = 0): Shares => ({
  unknown: -taught,
  partial: gradual * taught - risen,
  known: (1 - gradual) * taught + risen,
  spent,
});

export function addShares(to: Shares, change: Shares, factor = 1): void {
  to.unknown += factor * change.unknown;
  to.partial += factor * change.partial;
  to.known += factor * change.known;
  to.spent += factor * change.spent;
}

export const sizeOf = ({ unknown, partial, spent }: Shares): number =>
  Math.abs(unknown) + Math.abs(partial) + Math.abs(spent);

/** Saves finding each pull's weight by name at every answer. It is kept apart, so that a learner stays plain data. */
const pulledWeights = new WeakMap<Pull[], { foundIn: Weights; weights: Weight[] }>();

/** The weight of each pull. Whoever adds or drops a pull does the same here. */
export function weightsOf({ room, learner }: Situation, pulls: Pull[]): Weight[] {
  let found = pulledWeights.get(pulls);
  if (found?.foundIn !== room.model.weights) {
    const weights = pulls.map(({ name, own }) => (own ? learner : room.model).weights.get(name)!);
    found = { foundIn: room.model.weights, weights };
    pulledWeights.set(pulls, found);
  }
  return found.weights;
}

/** The chain rule, for shares that move by `change` for each unit of the number whose slope is given. */
export function addPulls(situation: Situation, { pulls }: Belief, { terms, slope }: Slope, change: Shares): void {
  const weights = weightsOf(situation, pulls);
  for (const term of terms) {
    const weight = storedWeight(situation, term);
    let at = 0;
    while (at < weights.length && weights[at] !== weight) at++;
    if (at === weights.length) {
      weights.push(weight);
      pulls.push({ name: term.name, own: term.own, takenAt: weight.mean, unknown: 0, partial: 0, known: 0, spent: 0 });
    }
    const pull = pulls[at]!;
    if (pull.takenAt !== weight.mean) {
      const added = Math.abs(slope) * sizeOf(change);
      if (added > 0) pull.takenAt += ((weight.mean - pull.takenAt) * added) / (added + sizeOf(pull));
    }
    addShares(pull, change, slope);
  }
}
