import { compileNetwork } from "../compile.ts";
import type { Case, Domain, NetworkSource } from "../domain.ts";
import { expertOn } from "../expert.ts";
import type { Evidence } from "../network.ts";
import type { Alterable, Scene, Sign, Weights } from "./scene.ts";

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

    function findRatios(weights: Weights): void {
      ratios.fill(1);
      for (const { finding, state } of signs) {
        for (let link = finding * count; link < (finding + 1) * count; link++) {
          const shift = weights[link]! - right[link]!;
          const ratio = state === 0 ? 1 + shift / presence[link]! : 1 - shift / (1 - presence[link]!);
          if (Number.isFinite(ratio)) ratios[link % count]! *= Math.max(0, ratio);
        }
      }
    }
    const scale = (causes: number[], probability: number): number =>
      causes.reduce((product, cause) => product * ratios[cause]!, probability);

    return {
      signs,
      chance,
      weigh(weights, singly, beliefs) {
        findRatios(weights);
        beliefs.fill(0);
        for (const { causes, probability } of explanations) {
          const scaled = singly && causes.length > 1 ? 0 : scale(causes, probability);
          for (const cause of causes) beliefs[cause]! += scaled;
        }
      },
      explain(weights, most) {
        findRatios(weights);
        return explanations
          .map(({ causes, probability }) => ({ causes, probability: scale(causes, probability) }))
          .sort((a, b) => b.probability - a.probability)
          .slice(0, most);
      },
    };
  }

  return { weights: right, lows, highs, sceneOf };
}
