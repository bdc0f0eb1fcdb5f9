import { TutorError } from "../error.ts";
import { drawPosition, evidenceOf } from "./cases.ts";
import { likeliestCauseSets } from "./cause-sets.ts";
import type { Case, CauseTable, Domain, Reasoner } from "./domain.ts";
import { impossible } from "./network.ts";
import { flatten, noisyOrPosterior, type Shown } from "./noisy-or.ts";

export function tableReasoner({ hypotheses, findings }: Domain, table: CauseTable): Reasoner {
  const flat = flatten(table);
  const positions = new Map(findings.map(({ id }, at) => [id, at]));
  const chances = new Float64Array(hypotheses.length);
  const idsOf = (causes: number[]): string[] => causes.map((cause) => hypotheses[cause]!.id);

  function shownIn(given: Case): Shown {
    const shown = { present: [] as number[], absent: [] as number[] };
    for (const { id, state } of given) {
      const position = positions.get(id);
      if (position === undefined || (state !== "present" && state !== "absent"))
        throw new TutorError("invalid", `The table has no finding "${id}" that can be "${state}".`);
      shown[state].push(position);
    }
    return shown;
  }

  return {
    relations: hypotheses.flatMap(({ id: hypothesis }, cause) =>
      findings
        .map(({ id: finding }, at) => ({ hypothesis, finding, weight: table.weights[at]![cause]! }))
        .filter(({ weight }) => weight > 0),
    ),
    posterior(given) {
      if (noisyOrPosterior(flat, shownIn(given), chances) === -Infinity) throw impossible(evidenceOf(given));
      return hypotheses.map((_, cause) => chances[cause]!);
    },
    explanations(given, count) {
      const { entries } = likeliestCauseSets(flat, shownIn(given), count);
      if (entries.length === 0) throw impossible(evidenceOf(given));
      return entries.map(({ item, score }) => ({ hypotheses: idsOf(item), probability: Math.exp(score) }));
    },
    sample(random) {
      const { priors, weights, leaks } = table;
      const causes =
        table.causes === "one"
          ? [drawPosition(priors, random())]
          : [...priors.keys()].filter((at) => random() < priors[at]!);
      const quiet = (at: number): number =>
        causes.reduce((all, cause) => all * (1 - weights[at]![cause]!), 1 - leaks[at]!);
      return {
        hypotheses: idsOf(causes),
        findings: findings.map(({ id }, at) => ({ id, state: random() < quiet(at) ? "absent" : "present" })),
      };
    },
  };
}
