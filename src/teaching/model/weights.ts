/**
 * Everything that the tutor estimates is a chance σ(Σ weights), where each weight is a Gaussian belief.
 * One rule, `nudge`, updates them all: assumed-density filtering with a diagonal covariance.
 */
export interface Weight {
  mean: number;
  variance: number;
}

export interface Chance {
  /** The logistic of the sum, averaged over the doubt in the weights. */
  p: number;
  /** ∂p/∂mean, the same for each weight. */
  slope: number;
}

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
export const logit = (p: number): number => Math.log(p / (1 - p));

export function weightIn(weights: Map<string, Weight>, name: string, variance: number): Weight {
  let weight = weights.get(name);
  if (!weight) {
    weight = { mean: 0, variance };
    weights.set(name, weight);
  }
  return weight;
}

/** E σ(z) ≈ σ(κ·mean), with κ = 1/√(1 + π·variance/8) (MacKay 1992). */
export function chanceOf(weights: readonly Weight[], offset: number): Chance {
  let mean = offset;
  let variance = 0;
  for (const weight of weights) {
    mean += weight.mean;
    variance += weight.variance;
  }
  const kappa = 1 / Math.sqrt(1 + (Math.PI * variance) / 8);
  const p = logistic(kappa * mean);
  return { p, slope: kappa * p * (1 - p) };
}

/** An answer that was predicted right with chance p. */
export interface Surprise {
  /** ∂ ln P(answer) / ∂p */
  score: number;
  /** 1 / p(1 − p) */
  information: number;
}

/** `pull` is ∂p/∂mean of each of these weights. */
export function nudge(weights: readonly Weight[], pull: number, surprise: Surprise): void {
  const step = pull * surprise.score;
  const precision = pull * pull * surprise.information;
  for (const weight of weights) {
    weight.mean += weight.variance * step;
    weight.variance /= 1 + weight.variance * precision;
  }
}
