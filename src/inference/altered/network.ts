import { compileNetwork } from "../compile.ts";
import type { Case, Domain, NetworkSource } from "../domain.ts";
import { expertOn } from "../expert.ts";
import type { Evidence } from "../network.ts";
import type { Alterable, Scene, Sign } from "./scene.ts";

const EXPLANATIONS = 24;

/**
 * A learner's altered link moves P(present | h) by as much as it moves the weight. So it scales each explanation that
 * holds h by a likelihood ratio. That is exact where the findings are independent given the hypotheses.
 */
export function alterableNetwork(domain: Domain, { network: data, claims }: NetworkSource): Alterable {
  const { hypotheses, findings } = domain;
  const count = hypotheses.length;
  const expert = expertOn(domain);
  const network = compileNetwork(data);
  const places = new Map(hypotheses.map(({ id }, at) => [id, at]));
  const priors = expert.posterior([]);
  const given = claims.map(({ variable, state }, at) => network.marginals(priors[at] ? { [variable]: state } : {}));
  const right = new Float64Array(findings.length * count);
  const [presence, lows, highs] = [right.slice(), right.slice(), right.slice()];
  for (const { hypothesis, finding, weight } of expert.relations) {
    const row = findings.findIndex(({ id }) => id === finding);
    const link = row * count + places.get(hypothesis)!;
    right[link] = weight;
    presence[link] = given[link % count]![finding]![findings[row]!.states[0]!.id]!;
    lows[link] = Math.max(-1, weight - presence[link]);
    highs[link] = Math.min(1, weight + 1 - presence[link]);
  }

  function chanceOf(shown: Case): number {
    const evidence: Evidence = {};
    let chance = 1;
    for (const { id, state } of shown) {
      const variable = data.variables.findIndex(({ name }) => name === id);
      if (chance > 0) chance *= network.chances(evidence)[variable]![data.variables[variable]!.states.indexOf(state)]!;
      evidence[id] = state;
    }
    return chance;
  }

  function sceneOf(signs: Sign[]): Scene {
    const shown = signs.map(({ finding, state }) => ({
      id: findings[finding]!.id,
      state: findings[finding]!.states[state]!.id,
    }));
    const chance = chanceOf(shown);
    const explanations = (chance > 0 ? expert.explanations(shown, Math.max(count, EXPLANATIONS)) : []).map(
      ({ hypotheses, probability }) => ({ causes: hypotheses.map((id) => places.get(id)!), probability }),
    );
    const ratios = new Float64Array(count);
    return {
      signs,
      chance,
      weigh(weights, singly, beliefs) {
        for (let cause = 0; cause < count; cause++) {
          beliefs[cause] = 0;
          ratios[cause] = 1;
          for (const { finding, state } of signs) {
            const link = finding * count + cause;
            const shift = weights[link]! - right[link]!;
            const ratio = state === 0 ? 1 + shift / presence[link]! : 1 - shift / (1 - presence[link]!);
            if (Number.isFinite(ratio)) ratios[cause]! *= Math.max(0, ratio);
          }
        }
        for (const { causes, probability } of explanations) {
          if (singly && causes.length > 1) continue;
          let scaled = probability;
          for (const cause of causes) scaled *= ratios[cause]!;
          for (const cause of causes) beliefs[cause]! += scaled;
        }
      },
    };
  }

  return { weights: right, lows, highs, sceneOf };
}
