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
}

export interface Chance {
  terms: readonly Term[];
  /** The logistic of the sum, averaged over the doubt in the weights. */
  p: number;
  /** ∂p/∂mean, the same for each weight. */
  slope: number;
}

/** Weight name → the derivative of some probability by that weight's mean. */
export type Pulls = Map<string, number>;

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
  });
}

export const weightOf = ({ room, learner }: Situation, term: Term): Weight | undefined =>
  (term.own ? learner : room.model).weights.get(term.name);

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
  const p = logistic(kappa * mean);
  return { terms, p, slope: kappa * p * (1 - p) };
}

/** The chain rule, for a probability that rises by `factor` for each unit of this chance. */
export function addPulls({ room, learner }: Situation, pulls: Pulls, chance: Chance, factor: number): void {
  for (const { name, variance, own } of chance.terms) {
    const { weights } = own ? learner : room.model;
    if (!weights.has(name)) weights.set(name, { mean: 0, variance });
    pulls.set(name, (pulls.get(name) ?? 0) + factor * chance.slope);
  }
}

const NEGLIGIBLE = 1e-4;

export function scalePulls(pulls: Pulls, factor: number): void {
  for (const [name, pull] of pulls) {
    if (Math.abs(pull * factor) < NEGLIGIBLE) pulls.delete(name);
    else pulls.set(name, pull * factor);
  }
}

/** Learns from an answer that was to be right with chance p, where `pulls` are the derivatives of p. */
export function learn({ room, learner }: Situation, pulls: Pulls, p: number, right: boolean): void {
  const spread = p * (1 - p);
  for (const [name, pull] of pulls) {
    const weight = room.model.weights.get(name) ?? learner.weights.get(name)!;
    weight.mean += (weight.variance * pull * (Number(right) - p)) / spread;
    weight.variance /= 1 + (weight.variance * pull * pull) / spread;
  }
}
