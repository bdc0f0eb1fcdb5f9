import fc from "fast-check";
import { expect, test } from "vitest";
import { compileNetwork } from "../../src/inference/compile.ts";
import type { Variable } from "../../src/inference/network.ts";
import { type Random, seededRandom, shuffled } from "../../src/teaching/random.ts";
import { expectAgreement, statesOver } from "./brute-force.ts";

function randomVariables(count: number, random: Random): Variable[] {
  const variables: Variable[] = [];
  while (variables.length < count) {
    const parents = shuffled(variables, random).filter(() => random() < 0.4);
    const states = ["a", "b", "c"].slice(0, 1 + Math.floor(Math.sqrt(random()) * 3));
    const table = statesOver(parents).flatMap(() => {
      // Small whole numbers give ties and zeros.
      const shares = shuffled([1, ...states.slice(1).map(() => Math.floor(random() * 4))], random);
      return shares.map((share) => share / shares.reduce((sum, other) => sum + other));
    });
    variables.push({ name: `v${variables.length}`, states, parents: parents.map(({ name }) => name), table });
  }
  return variables;
}

const binary = (name: string, parents: string[], yes: number[]): Variable => ({
  name,
  states: ["yes", "no"],
  parents,
  table: yes.flatMap((chance) => [chance, 1 - chance]),
});

test("any network agrees with listing its worlds, query after query", () => {
  const property = fc.property(fc.integer({ min: 1, max: 7 }), fc.nat(), (count, seed) => {
    const random = seededRandom(`${seed}`);
    const variables = randomVariables(count, random);
    const named = new Map(variables.map((variable) => [variable.name, variable.states]));
    const worlds = statesOver(variables).map((states) => {
      const cell = (names: string[]): number =>
        names.reduce((at, name) => at * named.get(name)!.length + named.get(name)!.indexOf(states[name]!), 0);
      return {
        states,
        chance: variables.reduce((all, { name, parents, table }) => all * table[cell([...parents, name])]!, 1),
      };
    });
    const network = compileNetwork({ variables });
    const over = shuffled([...named.keys()], random).slice(Math.floor(random() * count));
    for (let query = 0; query < 4; query++) {
      const evidence = shuffled(statesOver(variables.filter(() => random() < 0.3)), random)[0]!;
      expectAgreement(network, worlds, evidence, over, 1 + Math.floor(random() * 20));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a thousand findings that pull both ways do not underflow", () => {
  const findings = Array.from({ length: 1001 }, (_, at) =>
    binary(`f${at}`, ["cause"], at < 501 ? [0.01, 0.0001] : [0.0001, 0.01]),
  );
  const network = compileNetwork({ variables: [binary("cause", [], [0.5]), ...findings] });
  const evidence = Object.fromEntries(findings.map(({ name }) => [name, "yes"]));
  expect(network.marginals(evidence).cause!.yes).toBeCloseTo(100 / 101, 9);
});

test("the best of 2^200 explanations are found without listing them", () => {
  const chain = Array.from({ length: 200 }, (_, at) =>
    at ? binary(`v${at}`, [`v${at - 1}`], [0.9, 0.5]) : binary("v0", [], [0.9]),
  );
  const [best, second] = compileNetwork({ variables: chain }).explanations(
    {},
    { over: chain.map(({ name }) => name), count: 2 },
  );
  expect(best!.probability / 0.9 ** 200).toBeCloseTo(1, 9);
  expect(second!.probability / (0.9 ** 199 * 0.1)).toBeCloseTo(1, 9);
  expect(second!.states.v199).toBe("no");
});

test("a grid is refused as too large", () => {
  const variables = Array.from({ length: 1600 }, (_, at) => {
    const parents = [...(at % 40 ? [at - 1] : []), ...(at >= 40 ? [at - 40] : [])].map((parent) => `v${parent}`);
    return binary(`v${at}`, parents, Array(2 ** parents.length).fill(0.3));
  });
  expect(() => compileNetwork({ variables })).toThrow(/too large for exact inference: the links around "v\d+"/);
});

test("a bad query names its fault, and any name is safe", () => {
  const network = compileNetwork({ variables: [binary("__proto__", [], [0.25])] });
  expect(Object.entries(network.marginals())).toEqual([
    ["__proto__", { yes: expect.closeTo(0.25), no: expect.closeTo(0.75) }],
  ]);
  expect(() => network.marginals({ rain: "yes" })).toThrow('no variable "rain"');
  expect(() => network.marginals({ ["__proto__"]: "maybe" })).toThrow("Use one of: yes, no");
  expect(() => network.explanations({}, { over: [], count: 1 })).toThrow('"over"');
  expect(() => network.explanations({}, { over: ["__proto__"], count: 0 })).toThrow('"count"');
});
