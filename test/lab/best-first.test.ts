import { expect, it } from "vitest";
import { beliefsOf } from "../../src/lab/best-first/beliefs.ts";
import { atRandom, bestFixed, everything, optimal, oracle, regretOf } from "../../src/lab/best-first/exact.ts";
import { bestFirst, runScenario } from "../../src/lab/best-first/experiment.ts";
import type { Law } from "../../src/lab/best-first/law.ts";
import { CONTESTS, PAPER } from "../../src/lab/best-first/scenarios.ts";
import { sitClass } from "../../src/lab/best-first/sit-class.ts";
import { mean } from "../../src/lab/statistics.ts";
import { sum } from "../../src/teaching/collections.ts";

/** Two exercises of a minute, which teach the one idea to 60% and 50% of learners. Answers are exact. */
const TWO_TRIES: Law = {
  materials: [0, 1].map(() => ({ minutes: 1, asks: true })),
  questions: 1,
  intake: [1],
  start: () => [1, 0],
  move: ({ state }, material) => [
    [1, [0.6, 0.5][material]!],
    [state, [0.4, 0.5][material]!],
  ],
  feedback: ({ state }) => state,
  exam: ({ state }) => state,
};

it("solves a world as by hand", () => {
  const [seeing, blind] = [beliefsOf(TWO_TRIES), beliefsOf(TWO_TRIES, true)[0]!];
  // Show the first, and the second to the 40% who miss it: 0.8 − 1.4 × 0.25.
  expect(optimal(0.25)(seeing[0]!)).toBeCloseTo(0.45, 12);
  expect(oracle(0.25)(seeing[0]!)).toBeCloseTo(0.45, 12);
  expect(bestFixed(0.25)(blind)).toBeCloseTo(0.35, 12);
  expect(everything(0.25)(blind)).toBeCloseTo(0.3, 12);
  expect(atRandom(0.25, 1)(blind)).toBeCloseTo(0.3, 12);
  const stoppedTooSoon = { context: 0, steps: [{ material: 0, feedback: -1 }], left: false };
  expect(regretOf(stoppedTooSoon, seeing, 0.25, optimal(0.25))).toBeCloseTo(0.25, 12);
});

it("shows the paper's two claims", () => {
  const run = runScenario({ ...PAPER[0]!, learners: 5000, policies: [{ policy: "best-first", D: 5 }] }, "test");
  const regret = (from: number, to: number): number =>
    mean(run.regrets[0]!.slice(from, to)) - (run.optimal - run.oracle);
  expect(regret(4000, 5000)).toBeLessThan(regret(0, 300) / 4);
  const costly = runScenario({ ...PAPER[1]!, policies: [] }, "test");
  expect(costly.oracle).toBeGreaterThan(costly.fixed + 0.01);
});

it("the default has less than half of best-first's regret where materials need each other", () => {
  const [ours, ...published] = runScenario(CONTESTS[1]!, "test").regrets.map(sum);
  expect(ours).toBeLessThan(Math.min(...published) / 2);
});

it("the default does not lengthen a path that only drives weak learners away", () => {
  // Nothing teaches. Those who last through six pages score 0.86, against 0.55 for the whole class.
  const sieve: Law = {
    materials: Array.from({ length: 6 }, () => ({ minutes: 3, asks: false })),
    questions: 6,
    intake: [1],
    start: () => [0.5, 0.5],
    move: ({ state }) => [[state, 1]],
    feedback: () => 0,
    exam: ({ state }) => (state ? 0.9 : 0.2),
    leave: ({ state }) => (state ? 0 : 0.38),
    lateBy: 15,
  };
  const journeys = sitClass(sieve, { cost: 0.001 }, 200, "test");
  expect(mean(journeys.slice(-50).map(({ steps }) => steps.length))).toBeLessThan(2);
});

it("reports every scenario, and says when a target is missed", () => {
  const finished = bestFirst.jobs({ seed: "test", runs: 2 }).map((job) => {
    const scenario = [...PAPER, ...CONTESTS].find(({ title }) => title === job.scenario)!;
    const regrets = scenario.policies.map(({ D }) => Array<number>(scenario.learners).fill(D ? 0.1 + D : 0.1));
    return {
      job,
      result: { optimal: 1, oracle: 1, fixed: 0.9, random: [0.5], everything: 0.4, leads: Array(7).fill(0.1), regrets },
    };
  });
  const blocks = bestFirst.report(finished, { seed: "test" }).flatMap((section) => section.blocks);
  expect(blocks[1]).toMatch(/average 0\.50.*missed.*0\.50.*met/);
  expect(blocks.filter((block) => typeof block !== "string" && block.type === "curves")).toHaveLength(12);
});
