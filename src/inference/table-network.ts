import { likeliestCauseSets, searchTooLong } from "./cause-sets.ts";
import { compileNetwork } from "./compile.ts";
import type { CauseTable, Domain } from "./domain.ts";
import { impossible, type Network, type NetworkData } from "./network.ts";
import { type FlatTable, flatten, noisyOrPosterior, type Shown } from "./noisy-or.ts";
import { type Assignments, Shortlist } from "./shortlist.ts";
import { UNOBSERVED, Vocabulary } from "./vocabulary.ts";

const STATES = ["present", "absent"];
const [PRESENT, ABSENT] = [0, 1];
/** Up to here a table can be written out in full, and then takes any number of present findings. */
const FEW_CAUSES = 12;
/** Bounds a search, in units of one cause tried against one set of present findings. */
const MAX_WORK = 100_000_000;

/** A table as a network. Its variables are the causes, then the findings. */
export function tableNetwork(domain: Domain, table: CauseTable): Network {
  const causes = table.priors.length;
  if (table.causes === "many" && causes <= FEW_CAUSES) return compileNetwork(writtenOut(domain, table));
  const vocabulary = new Vocabulary(
    [...domain.hypotheses, ...domain.findings].map(({ id }) => ({ name: id, states: STATES })),
  );
  const flat = flatten(table);
  const spare = new Float64Array(causes);

  function logChanceOf(observed: Int32Array, posterior = spare): number {
    const { given, shown, logPrior } = settle(flat, observed);
    return logPrior + noisyOrPosterior(given, shown, posterior);
  }

  /** Depth first. No assignment is likelier than the part of it that is settled. */
  function search(observed: Int32Array, targets: number[], count: number): Assignments {
    const found: Assignments = new Shortlist(count);
    const open = targets.filter((target) => observed[target] === UNOBSERVED);
    const logEvidence = logChanceOf(observed);
    let work = 0;
    function descend(states: Int32Array, depth: number, score: number): void {
      if (!found.admits(score)) return;
      if (depth === open.length) return void found.add(states, score);
      const present = states.subarray(causes).filter((state) => state === PRESENT).length;
      work += causes * (flat.leaks.length + (table.causes === "one" ? 0 : 2 ** present));
      if (work > MAX_WORK) throw searchTooLong();
      const options = [PRESENT, ABSENT]
        .map((state) => states.with(open[depth]!, state))
        .map((next) => ({ next, score: logChanceOf(next) - logEvidence }));
      for (const { next, score } of options.sort((a, b) => b.score - a.score)) descend(next, depth + 1, score);
    }
    descend(observed, 0, logEvidence === -Infinity ? -Infinity : 0);
    return found;
  }

  function overAllCauses(observed: Int32Array, count: number): Assignments["entries"] {
    const { given, shown, logPrior } = settle(flat, observed);
    return (logPrior === -Infinity ? [] : likeliestCauseSets(given, shown, count).entries).map(({ item, score }) => ({
      item: Int32Array.from(flat.priors, (_, cause) => (item.includes(cause) ? PRESENT : ABSENT)),
      score,
    }));
  }

  return {
    marginals(evidence = {}) {
      const observed = vocabulary.observe(evidence);
      const posterior = new Float64Array(causes);
      const logEvidence = logChanceOf(observed, posterior);
      if (logEvidence === -Infinity) throw impossible(evidence);
      return vocabulary.nameMarginals((at) => {
        if (observed[at] !== UNOBSERVED) return [Number(observed[at] === PRESENT), Number(observed[at] === ABSENT)];
        if (at < causes) return [posterior[at]!, 1 - posterior[at]!];
        const absent = Math.min(1, Math.exp(logChanceOf(observed.with(at, ABSENT)) - logEvidence));
        return [1 - absent, absent];
      });
    },
    explanations(evidence, query) {
      const [observed, targets] = [vocabulary.observe(evidence), vocabulary.targetsOf(query)];
      const isAllCauses = targets.length === causes && targets.every((target) => target < causes);
      const entries = isAllCauses
        ? overAllCauses(observed, query.count)
        : search(observed, targets, query.count).entries;
      if (entries.length === 0) throw impossible(evidence);
      return entries.map(({ item, score }) => ({
        states: vocabulary.nameStates(targets, item),
        probability: Math.exp(score),
      }));
    },
  };
}

/** Folds the observed causes into the priors, and gives the log probability of observing them. */
function settle(table: FlatTable, observed: Int32Array): { given: FlatTable; shown: Shown; logPrior: number } {
  const count = table.priors.length;
  const findings = (state: number): number[] => [...table.leaks.keys()].filter((at) => observed[count + at] === state);
  const shown = { present: findings(PRESENT), absent: findings(ABSENT) };
  if (table.causes === "one") {
    const present = observed.subarray(0, count).filter((state) => state === PRESENT).length;
    const isPossible = (cause: number): boolean =>
      present === 0 ? observed[cause] !== ABSENT : present === 1 && observed[cause] === PRESENT;
    return {
      given: { ...table, priors: table.priors.map((prior, cause) => (isPossible(cause) ? prior : 0)) },
      shown,
      logPrior: 0,
    };
  }
  let logPrior = 0;
  const priors = table.priors.map((prior, cause) => {
    if (observed[cause] === UNOBSERVED) return prior;
    logPrior += Math.log(observed[cause] === PRESENT ? prior : 1 - prior);
    return Number(observed[cause] === PRESENT);
  });
  return { given: { ...table, priors }, shown, logPrior };
}

function writtenOut({ hypotheses, findings }: Domain, { priors, weights, leaks }: CauseTable): NetworkData {
  const causes = hypotheses.map(({ id }, at) => ({
    name: id,
    states: STATES,
    parents: [],
    table: [priors[at]!, 1 - priors[at]!],
  }));
  const effects = findings.map(({ id }, finding) => {
    const links = hypotheses
      .map(({ id }, at) => ({ id, weight: weights[finding]![at]! }))
      .filter(({ weight }) => weight > 0);
    const present = links.reduce(
      (rows, { weight }) => rows.flatMap((chance) => [chance + (1 - chance) * weight, chance]),
      [leaks[finding]!],
    );
    return {
      name: id,
      states: STATES,
      parents: links.map(({ id }) => id),
      table: present.flatMap((chance) => [chance, 1 - chance]),
    };
  });
  return { variables: [...causes, ...effects] };
}
