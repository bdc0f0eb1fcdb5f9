import fc from "fast-check";
import { expect, test } from "vitest";
import type { CauseTable } from "../../src/inference/domain.ts";
import { expertOn } from "../../src/inference/expert.ts";
import { tableNetwork } from "../../src/inference/table-network.ts";
import { seededRandom, shuffled } from "../../src/teaching/random.ts";
import { expectAgreement, statesOver, type World } from "./brute-force.ts";
import { domainFor, randomTable } from "./tables.ts";

const variablesOf = (named: { id: string }[]) => named.map(({ id }) => ({ name: id, states: ["present", "absent"] }));

function worldsOf(table: CauseTable): World[] {
  const { hypotheses, findings } = domainFor(table);
  const { priors, weights, leaks } = table;
  return statesOver(variablesOf([...hypotheses, ...findings])).map((states) => {
    const on = [...priors.keys()].filter((cause) => states[`c${cause}`] === "present");
    let chance = priors.reduce((all, prior, cause) => all * (on.includes(cause) ? prior : 1 - prior), 1);
    if (table.causes === "one") chance = on.length === 1 ? priors[on[0]!]! : 0;
    for (const [at, leak] of leaks.entries()) {
      const quiet = on.reduce((all, cause) => all * (1 - weights[at]![cause]!), 1 - leak);
      chance *= states[`f${at}`] === "present" ? 1 - quiet : quiet;
    }
    return { states, chance };
  });
}

test.each([
  ["many", 5, 5, 60],
  ["one", 5, 5, 60],
  ["many", 13, 2, 6],
] as const)("causes: %s, %i × %i, agrees with listing the worlds", (causes, width, height, numRuns) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(`${seed}`);
    const table = { ...randomTable(width, height, random(), random), causes };
    const total = causes === "one" ? table.priors.reduce((sum, prior) => sum + prior) : 0.25 + random();
    table.priors = table.priors.map((prior) => prior / total);
    const domain = domainFor(table);
    const [worlds, network] = [worldsOf(table), tableNetwork(domain, table)];
    const all = [...domain.hypotheses, ...domain.findings];
    const ids = domain.hypotheses.map(({ id }) => id);
    const observe = (named: { id: string }[]) => shuffled(statesOver(variablesOf(named)), random)[0]!;
    for (const over of [
      ids,
      shuffled(all, random)
        .slice(0, 4)
        .map(({ id }) => id),
    ])
      expectAgreement(network, worlds, observe(all.filter(() => random() < 0.3)), over, 8);

    const evidence = observe(domain.findings);
    const findings = Object.entries(evidence).map(([id, state]) => ({ id, state }));
    const expert = expertOn(domain);
    const asNetwork: typeof network = {
      marginals: () => Object.fromEntries(expert.posterior(findings).map((present, at) => [ids[at], { present }])),
      explanations: (_, { count }) =>
        expert.explanations(findings, count).map(({ hypotheses, probability }) => ({
          states: Object.fromEntries(ids.map((id) => [id, hypotheses.includes(id) ? "present" : "absent"])),
          probability,
        })),
    };
    expectAgreement(asNetwork, worlds, evidence, ids, 8);
  });
  fc.assert(property, { seed: 1, numRuns });
});

test("a case too rare for Quickscore's alternating sum keeps its digits", () => {
  const weights = Array.from({ length: 10 }, () => [0.002, 0.001]);
  const domain = domainFor({
    kind: "table",
    causes: "many",
    priors: [0.001, 0.001],
    weights,
    leaks: Array(10).fill(0),
  });
  const [first, second, both] = [0.999 * 0.002 ** 10, 0.999 * 0.001 ** 10, 0.001 * 0.002998 ** 10];
  const posterior = expertOn(domain).posterior(domain.findings.map(({ id }) => ({ id, state: "present" })));
  expect(posterior[1]).toBeCloseTo((second + both) / (first + second + both), 12);
});

test.each([0.1, 0.3, 1])("30 causes × 100 findings of density %d are explained", (density) => {
  const random = seededRandom("large");
  const expert = expertOn(domainFor(randomTable(30, 100, density, random)));
  for (let round = 0; round < 20; round++) {
    const findings = shuffled(expert.sample(random).findings, random).slice(0, 6);
    expect(expert.explanations(findings, 5)).toHaveLength(5);
  }
});
