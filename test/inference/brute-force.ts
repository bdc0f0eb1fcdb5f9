import { expect } from "vitest";
import type { Evidence, Network } from "../../src/inference/network.ts";

export type World = { states: Evidence; chance: number };

export const statesOver = (variables: { name: string; states: string[] }[]): Evidence[] =>
  variables.reduce<Evidence[]>(
    (all, { name, states }) => all.flatMap((partial) => states.map((state) => ({ ...partial, [name]: state }))),
    [{}],
  );

/** Holds the network to what follows from listing every world. */
export function expectAgreement(
  network: Network,
  worlds: World[],
  evidence: Evidence,
  over: string[],
  count: number,
): void {
  const agreeing = worlds.filter(
    ({ states, chance }) => chance > 0 && Object.entries(evidence).every(([name, state]) => states[name] === state),
  );
  if (agreeing.length === 0) {
    expect(() => network.marginals(evidence)).toThrow(/impossible/);
    expect(() => network.explanations(evidence, { over, count })).toThrow(/impossible/);
    return;
  }
  const total = agreeing.reduce((sum, { chance }) => sum + chance, 0);
  function jointOver(names: string[]): Map<string, number> {
    const joint = new Map<string, number>();
    for (const { states, chance } of agreeing) {
      const key = names.map((name) => states[name]).join();
      joint.set(key, (joint.get(key) ?? 0) + chance / total);
    }
    return joint;
  }

  for (const [name, chances] of Object.entries(network.marginals(evidence))) {
    const expected = jointOver([name]);
    for (const [state, chance] of Object.entries(chances)) expect(chance).toBeCloseTo(expected.get(state) ?? 0, 10);
  }
  const joint = jointOver(over);
  const best = network.explanations(evidence, { over, count });
  const keys = best.map(({ states }) => over.map((name) => states[name]).join());
  const chances = best.map(({ probability }) => expect.closeTo(probability, 10));
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.map((key) => joint.get(key))).toEqual(chances);
  expect([...joint.values()].sort((a, b) => b - a).slice(0, count)).toEqual(chances);
}
