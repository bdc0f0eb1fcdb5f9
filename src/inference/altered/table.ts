import { likeliestCauseSets } from "../cause-sets.ts";
import type { CauseTable } from "../domain.ts";
import { flatten } from "../noisy-or.ts";
import { quickscore } from "./quickscore.ts";
import type { Alterable, Scene, Sign, Weights } from "./scene.ts";

export function alterableTable(table: CauseTable): Alterable {
  const flat = flatten(table);
  const { weights } = flat;
  const count = table.priors.length;
  const { priors } = flat;
  // The floor lets a certain cause be divided out.
  const offs = priors.map((prior) => Math.max(1 - prior, 1e-30));
  const odds = table.causes === "one" ? priors : priors.map((prior, cause) => prior / offs[cause]!);
  const kept = new Float64Array(count);

  function sceneOf(signs: Sign[]): Scene {
    const present = signs.filter(({ state }) => state === 0).map(({ finding }) => finding);
    const absent = signs.filter(({ state }) => state !== 0).map(({ finding }) => finding);
    const unleaked = present.map((finding) => 1 - table.leaks[finding]!);
    const factors = [absent.reduce((product, finding) => product * (1 - table.leaks[finding]!), 1)];
    for (const each of unleaked) factors.push(...factors.map((factor) => -factor * each));
    const rows = Int32Array.from(present, (finding) => finding * count);
    const leaked = Float64Array.from(factors);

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

    function byManyCauses(weights: Weights, beliefs: Float64Array): number {
      spareAbsent(weights, priors, kept);
      return quickscore(weights, rows, leaked, kept, offs, beliefs);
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
