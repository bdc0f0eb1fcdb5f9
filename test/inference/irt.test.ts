import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chanceOfRight, estimateAbility, information } from "../../src/inference/irt.ts";
import { sharedFolder } from "../support/shared-data.ts";

interface Bank {
  items: { b: number }[];
  curves: { theta: number; probability: number[]; information: number[] }[];
  cases: { items: number[]; responses: number[]; ml: { theta: number } }[];
}

describe.skipIf(!sharedFolder)("the reference banks", () => {
  test.each([30, 500])("the bank of %i items gives catR's curves and abilities", (size) => {
    const { items, curves, cases }: Bank = JSON.parse(
      readFileSync(`${sharedFolder}/reference/irt/bank-1pl-${size}.json`, "utf8"),
    );
    for (const curve of curves)
      curve.probability.forEach((chance, at) => {
        expect(chanceOfRight(curve.theta, items[at]!.b)).toBeCloseTo(chance, 9);
        expect(information(curve.theta, items[at]!.b)).toBeCloseTo(curve.information[at]!, 9);
      });
    expect(cases).toHaveLength(40);
    for (const { items: asked, responses, ml } of cases) {
      const answers = asked.map((item, at) => ({ difficulty: items[item]!.b, right: responses[at] === 1 }));
      expect(estimateAbility(answers)).toBeCloseTo(ml.theta, 6);
    }
  });
});

test("the ability starts at 0, and is bounded when all answers are alike", () => {
  expect(estimateAbility([])).toBe(0);
  expect(estimateAbility([{ difficulty: 0, right: true }])).toBe(4);
  expect(estimateAbility([{ difficulty: 0, right: false }])).toBe(-4);
});

test("within the bounds, the expected score equals the real one", () => {
  const answer = fc.record({ difficulty: fc.double({ min: -4, max: 4, noNaN: true }), right: fc.boolean() });
  fc.assert(
    fc.property(fc.array(answer, { minLength: 1, maxLength: 20 }), (answers) => {
      const ability = estimateAbility(answers);
      const surplus = answers.reduce(
        (sum, { difficulty, right }) => sum + Number(right) - chanceOfRight(ability, difficulty),
        0,
      );
      if (Math.abs(ability) < 4) expect(surplus).toBeCloseTo(0, 8);
      else expect(surplus * ability).toBeGreaterThan(-1e-8);
    }),
    { seed: 1, numRuns: 500 },
  );
});
