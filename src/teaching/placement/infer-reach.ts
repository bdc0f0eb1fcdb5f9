import type { Posterior } from "./infer-posterior.ts";

/** Profiles less likely than this are left out of the choice. */
const NEGLIGIBLE = 0.002;

/**
 * Returns a function that gives Σ_j Cov(topic, j)²: how much of the doubt about the whole course hangs on one topic.
 * A covariance has a part between the profiles, and one within them that runs along the forest's edges.
 */
export function reachOf({ layout, fits, known }: Posterior): (place: number) => number {
  const likely = fits.filter(({ weight }) => weight > NEGLIGIBLE);
  const means = layout.map(() => 0);
  const variances = layout.map(() => Number.MIN_VALUE);
  const withParents = layout.map(() => 0);
  for (const { weight, known: own, withParent } of likely) {
    for (let place = 0; place < layout.length; place++) {
      const { parent } = layout[place]!;
      const chance = own[place]!;
      means[place]! += weight * chance;
      variances[place]! += weight * chance * (1 - chance);
      if (parent >= 0) withParents[place]! += weight * own[parent]! * (withParent[place]! - chance);
    }
  }

  return (place) => {
    const covariances = means.slice().fill(0);
    covariances[place] = variances[place]!;
    for (let child = place; layout[child]!.parent >= 0; child = layout[child]!.parent) {
      covariances[layout[child]!.parent] = (covariances[child]! / variances[child]!) * withParents[child]!;
    }
    for (let other = 0; other < layout.length; other++) {
      const { parent } = layout[other]!;
      if (parent < 0 || covariances[other] !== 0) continue;
      covariances[other] = (covariances[parent]! / variances[parent]!) * withParents[other]!;
    }
    for (const { weight, known: own } of likely) {
      const lead = weight * (own[place]! - means[place]!);
      for (let other = 0; other < layout.length; other++) covariances[other]! += lead * (own[other]! - means[other]!);
    }
    let reach = 0;
    for (const covariance of covariances) reach += covariance * covariance;
    // Prerequisites outside the forest may have settled what the forest still doubts.
    const doubt = known[place]! * (1 - known[place]!);
    return reach * Math.min(1, doubt / (means[place]! * (1 - means[place]!))) ** 2;
  };
}
