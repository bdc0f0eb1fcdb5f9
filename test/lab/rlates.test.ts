import { expect, it } from "vitest";
import { CONDITIONS, type ConditionName, READINGS } from "../../src/lab/rlates/conditions.ts";
import { rlates, stepsOf } from "../../src/lab/rlates/experiment.ts";
import { learnersToConverge } from "../../src/lab/rlates/report.ts";
import { mean } from "../../src/lab/statistics.ts";

const run = (condition: ConditionName, seed = "test") => stepsOf({ reading: READINGS[0], condition, seed });

it("in cluster 1, steps fall from hundreds to the 8 ÷ 0.9 that e-greedy allows", () => {
  const steps = run("cluster 1");
  expect(mean(steps.slice(0, 5))).toBeGreaterThan(100);
  expect(Math.min(...steps)).toBe(8);
  // Now and then exploring leads to a state that is new to the table, which costs dozens of steps.
  const usual = steps.slice(50).filter((count) => count < 20);
  expect(usual.length).toBeGreaterThan(45);
  expect(Math.abs(mean(usual) - 8 / 0.9)).toBeLessThan(0.6);
  expect(run("cluster 1")).toEqual(steps);
});

it("another cluster's table spares the first learners", () => {
  const firstTen = (condition: ConditionName) =>
    mean([..."abcdefghijkl"].flatMap((seed) => run(condition, seed).slice(0, 10)));
  expect(firstTen("warm, 3 → 2")).toBeLessThan(firstTen("τ = 0.01") / 2);
});

it("finds where a curve levels off", () => {
  expect(learnersToConverge([300, 200, 100, ...Array(47).fill(15)])).toBe(4);
});

it("reports every study under both readings, with its t-tests", () => {
  const jobs = rlates.jobs({ seed: "1", runs: 3 });
  expect(new Set(jobs.map(({ seed }) => seed)).size).toBe(2 * 3 * Object.keys(CONDITIONS).length);
  const finished = jobs.map((job, index) => ({
    job,
    result: Array(job.reading.learners).fill((job.condition === "e = 0.1" ? 90 : 15) + (index % 3)),
  }));
  const blocks = rlates.report(finished, { seed: "1" }).flatMap((section) => section.blocks);
  expect(blocks.filter(({ type }) => type === "curves")).toHaveLength(12);
  expect(blocks.filter((block) => typeof block === "string" && block.length < 100)).toEqual([]);
  const { rows } = blocks.find(({ type, name }) => type === "table" && name === "rlates-chances-greed");
  expect(rows[1]).toMatchObject({ 0: "e = 0.1", 3: "150", 4: { mean: 91 }, 7: "more steps (p < 0.001)" });
});
