import type { Case, CauseTable, Domain, Relation } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import { sum } from "../../teaching/collections.ts";
import { type Random, shuffled } from "../../teaching/random.ts";
import { alter } from "./alter.ts";
import type { Kind } from "./kinds.ts";

// A learner answers by exact inference on their own altered domain, and shares nothing else with a policy.

export interface SimulatedLearner {
  /** Their weights at the start, and as they stand. */
  initial: Relation[];
  relations(): Relation[];
  errors: Relation[];
  /** The errors that feedback has put right. */
  mended(): Relation[];
  /** They answer, and then see the right answer. */
  answer(findings: Case): string[];
}

/** The same table, read as if exactly one cause were present. */
function bySingleCauses(domain: Domain): Domain {
  const table = domain.source as CauseTable;
  const priors = table.priors.map((prior) => prior / sum(table.priors));
  return { ...domain, source: { ...table, causes: "one", priors } };
}

export function simulateLearner(domain: Domain, kind: Kind, random: Random): SimulatedLearner {
  const errors = kind.errors(domain, random);
  // Each draws the line of the plausible somewhere from a twentieth to a quarter of the best.
  const share = 0.05 * 5 ** random();
  const ids = domain.hypotheses.map(({ id }) => id);
  const ignored = kind.ignores ? shuffled(domain.findings, random).slice(0, kind.ignores) : [];
  let held = errors;
  let own = held.reduce(alter, domain);

  function reason(findings: Case): string[] {
    const heeded = findings.filter(({ id }) => !ignored.some((finding) => finding.id === id));
    const chances = expertOn(kind.singly ? bySingleCauses(own) : own).posterior(heeded);
    const least = share * Math.max(...chances);
    return [...ids.keys()]
      .filter((at) => chances[at]! >= least)
      .sort((a, b) => chances[b]! - chances[a]!)
      .slice(0, kind.most)
      .map((at) => ids[at]!);
  }

  return {
    errors,
    mended: () => errors.filter((error) => !held.includes(error)),
    initial: expertOn(own).relations,
    relations: () => expertOn(own).relations,
    answer(findings) {
      const ranking =
        random() < (kind.slips ?? 0) ? shuffled(ids, random).slice(0, 1 + Math.floor(3 * random())) : reason(findings);
      if (kind.learns && ranking.join() !== expertOn(domain).rightRanking(findings).join()) {
        held = held.filter(({ finding }) => !findings.some(({ id }) => id === finding) || random() >= kind.learns!);
        own = held.reduce(alter, domain);
      }
      return ranking;
    },
  };
}
