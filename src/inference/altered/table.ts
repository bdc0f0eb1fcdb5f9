import { likeliestCauseSets } from "../cause-sets.ts";
import type { CauseTable } from "../domain.ts";
import { flatten } from "../noisy-or.ts";
import type { Alterable, Scene, Sign, Weights } from "./scene.ts";

/** Quickscore's terms cancel, and what is left below this is rounding. */
const NEGLIGIBLE = 1e-13;

export function alterableTable(table: CauseTable): Alterable {
  const flat = flatten(table);
  const { weights } = flat;
  const count = table.priors.length;
  const priors = Float64Array.from(table.priors, (prior) => Math.min(prior, 1 - 1e-9));
  const odds = table.causes === "one" ? priors : priors.map((prior) => prior / (1 - prior));
  /** By subset of the present findings, then cause: the chance of the cause, and that it spares those and the absent. */
  let spared = new Float64Array(0);

  function sceneOf(signs: Sign[]): Scene {
    const present = signs.filter(({ state }) => state === 0).map(({ finding }) => finding);
    const absent = signs.filter(({ state }) => state !== 0).map(({ finding }) => finding);
    const unleaked = present.map((finding) => 1 - table.leaks[finding]!);
    const factors = [absent.reduce((product, finding) => product * (1 - table.leaks[finding]!), 1)];
    for (const each of unleaked) factors.push(...factors.map((factor) => -factor * each));
    if (spared.length < factors.length * count) spared = new Float64Array(factors.length * count);

    function spareAbsent(weights: Weights, start: Float64Array, into: Float64Array): void {
      for (let cause = 0; cause < count; cause++) {
        let product = start[cause]!;
        for (let at = 0; at < absent.length; at++) product *= 1 - weights[absent[at]! * count + cause]!;
        into[cause] = product;
      }
    }

    function byOneCause(weights: Weights, beliefs: Float64Array): number {
      spareAbsent(weights, odds, beliefs);
      let total = 0;
      for (let cause = 0; cause < count; cause++) {
        for (let at = 0; at < present.length; at++)
          beliefs[cause]! *= 1 - unleaked[at]! * (1 - weights[present[at]! * count + cause]!);
        total += beliefs[cause]!;
      }
      return total * factors[0]!;
    }

    /** Quickscore (Heckerman 1989): inclusion and exclusion over the present findings. */
    function byManyCauses(weights: Weights, beliefs: Float64Array): number {
      const terms = spared;
      spareAbsent(weights, priors, terms);
      for (let cause = 0; cause < count; cause++) beliefs[cause] = 0;
      let total = 0;
      for (let subset = 0; subset < factors.length; subset++) {
        const row = subset * count;
        if (subset > 0) {
          const last = 31 - Math.clz32(subset);
          const from = row - (count << last);
          const links = present[last]! * count;
          for (let cause = 0; cause < count; cause++)
            terms[row + cause] = terms[from + cause]! * (1 - weights[links + cause]!);
        }
        let term = factors[subset]!;
        for (let cause = 0; cause < count; cause++) term *= 1 - priors[cause]! + terms[row + cause]!;
        for (let cause = 0; cause < count; cause++)
          beliefs[cause]! += (term * terms[row + cause]!) / (1 - priors[cause]! + terms[row + cause]!);
        total += term;
      }
      if (total > NEGLIGIBLE) return total;
      beliefs.fill(0);
      return 0;
    }

    const exact = table.causes === "one" ? byOneCause : byManyCauses;
    return {
      signs,
      chance: exact(weights, new Float64Array(count)),
      weigh: (weights, singly, beliefs) => (singly ? byOneCause(weights, beliefs) : exact(weights, beliefs)),
      explain: (weights, most) =>
        likeliestCauseSets({ ...flat, weights }, { present, absent }, most).entries.map(({ item, score }) => ({
          causes: item,
          probability: Math.exp(score),
        })),
    };
  }

  return { weights, lows: weights.map(() => 0), highs: weights.map(() => 1), sceneOf };
}
