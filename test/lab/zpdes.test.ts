import { describe, expect, test } from "vitest";
import { runEntry } from "../../src/lab/comparison/contenders.ts";
import { knownOf } from "../../src/lab/comparison/waste.ts";
import { mean, sd } from "../../src/lab/statistics.ts";
import { kidlearnWorld } from "../../src/lab/worlds/kidlearn.ts";
import { recordAnswer, ZPDES_SETTINGS } from "../../src/lab/zpdes/bandit.ts";
import { teachNatively } from "../../src/lab/zpdes/native.ts";
import { seededRandom } from "../../src/teaching/random.ts";

const LEARNERS = 1000;
const STEPS = [25, 50, 100, 200];
const MODELS = [[0], [0, 1, 2], [0, 3, 4]];
const TUTORS = { random: "random", standard: ZPDES_SETTINGS.standard, tuned: ZPDES_SETTINGS["tuned for model 0"] };
/** Skills known after each of STEPS in each of MODELS, from an independent implementation with 3,000 learners. */
const REFERENCE = {
  random: ["0.86 1.72 3.31 5.33", "0.88 1.61 2.75 4.17", "0.56 1.09 2.05 3.61"],
  standard: ["2.69 4.75 5.92 5.99", "2.05 3.61 5.06 5.44", "1.91 2.89 3.89 4.46"],
  tuned: ["3.36 5.51 5.87 5.88", "2.37 4.08 5.18 5.44", "2.05 2.99 3.63 4.02"],
};

describe.each(Object.keys(TUTORS))("native %s", (name) => {
  test.each(MODELS.map((models, column) => ({ models, column })))("in models $models", ({ models, column }) => {
    const expected = REFERENCE[name][column].split(" ").map(Number);
    for (const [index, steps] of STEPS.entries()) {
      const world = kidlearnWorld(models, models.length > 1, steps);
      const random = seededRandom(`${name} ${models} ${steps}`);
      const skills = Array.from({ length: LEARNERS }, () => teachNatively(world, TUTORS[name], random));
      // Three standard errors of the difference, and the reference's rounding.
      const allowed = 3 * sd(skills) * Math.sqrt(1 / LEARNERS + 1 / 3000) + 0.005;
      expect(Math.abs(mean(skills) - expected[index]), `${mean(skills)} at ${steps} steps`).toBeLessThan(allowed);
    }
  });
});

test("the quirk retires the activity at the winner's place, which need not be the winner", () => {
  const young = { weight: 0.05, answers: [1, 1] };
  const seasoned = { weight: 0.05, answers: [1, 1, 1, 1, 1] };
  recordAnswer([young, seasoned], seasoned, true, ZPDES_SETTINGS.standard);
  expect(young.weight).toBe(0);
  expect(seasoned.weight).toBeCloseTo(0.01);
});

test("in the loop, ZPDES teaches Kidlearn's learners more than chance does", () => {
  const skills = (policy) => knownOf(runEntry({ world: "kidlearn", policy, settings: [], learners: 60 }, "test"));
  expect(skills("zpdes")).toBeGreaterThan(skills("random") + 0.5);
});

test("in the loop, ZPDES gets past a topic whose prerequisite comes later", () => {
  expect(knownOf(runEntry({ world: "cluster-1", policy: "zpdes", settings: [], learners: 5 }, "x"))).toBe(8);
});
