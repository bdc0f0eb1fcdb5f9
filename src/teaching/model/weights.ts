import type { Situation } from "../classroom.ts";

/**
 * Everything that the tutor estimates is a chance σ(offset + Σ weights), where each weight is a Gaussian belief.
 * One rule, `learn`, updates them all: an extended Kalman filter with a diagonal covariance.
 */
export interface Weight {
  mean: number;
  variance: number;
}

/** Names a weight. Until something is learned of it, its mean is 0 and its variance this one. */
export interface Term {
  name: string;
  variance: number;
  /** It is the learner's own, not the class's. */
  own: boolean;
  /** Where it was last found, which saves looking it up again. */
  foundIn: Weights | undefined;
  weight: Weight | undefined;
}

export type Weights = Map<string, Weight>;

/** Some number's derivative by the mean of each of these weights. */
export interface Slope {
  terms: readonly Term[];
  slope: number;
}

export interface Chance extends Slope {
  /** The logistic of the sum, averaged over the doubt in the weights. */
  p: number;
}

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
export const logit = (p: number): number => Math.log(p / (1 - p));

/** Makes the terms of one estimate, given each group's prior variance. Groups named `learner…` are a learner's own. */
export function termsOf<Group extends string>(
  estimate: string,
  variances: Record<Group, number>,
): (group: Group, name?: string) => Term {
  return (group, name = "") => ({
    name: `${estimate} ${group} ${name}`,
    variance: variances[group],
    own: group.startsWith("learner"),
    foundIn: undefined,
    weight: undefined,
  });
}

/** Tells the weights of one estimate by the names that `termsOf` gives them. */
export const belongsTo =
  (estimate: string) =>
  ({ name }: { name: string }): boolean =>
    name.startsWith(`${estimate} `);

export function weightOf({ room, learner }: Situation, term: Term): Weight | undefined {
  const { weights } = term.own ? learner : room.model;
  if (term.foundIn !== weights || !term.weight) {
    term.foundIn = weights;
    term.weight = weights.get(term.name);
  }
  return term.weight;
}

export const meanOf = (situation: Situation, term: Term): number => weightOf(situation, term)?.mean ?? 0;

export function storedWeight(situation: Situation, term: Term): Weight {
  if (!weightOf(situation, term)) {
    term.weight = { mean: 0, variance: term.variance };
    term.foundIn!.set(term.name, term.weight);
  }
  return term.weight!;
}

/** Near 37 a chance rounds to 1 and its slope to 0, and then the odds between tasks are 0/0. */
const SUREST_LOGIT = 30;

/** E σ(z) ≈ σ(κ·mean), with κ = 1/√(1 + π·variance/8) (MacKay 1992). */
export function chanceOf(situation: Situation, terms: readonly Term[], offset: number): Chance {
  let mean = offset;
  let variance = 0;
  for (const term of terms) {
    const weight = weightOf(situation, term);
    mean += weight ? weight.mean : 0;
    variance += (weight ?? term).variance;
  }
  const kappa = 1 / Math.sqrt(1 + (Math.PI * variance) / 8);
  const p = logistic(Math.min(kappa * mean, SUREST_LOGIT));
  return { terms, p, slope: kappa * p * (1 - p) };
}

export const times = ({ terms, slope }: Slope, factor: number): Slope => ({ terms, slope: slope * factor });

/** Weights that explain the same thing each take a full step, and so overshoot. Above 1, their steps shorten sooner. */
const SETTLING = 1.4;

/**
 * Learns from something that was to happen with chance `likely`, and did. `slope` is that chance's derivative.
 * `news` is the share of the surprise that has not been learned already.
 */
export function learn(weight: Weight, slope: number, likely: number, news = 1): void {
  weight.mean += (weight.variance * slope * news) / likely;
  weight.variance /= 1 + (SETTLING * weight.variance * slope * slope) / (likely * (1 - likely));
}
