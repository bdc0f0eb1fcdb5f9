import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runExperiments } from "../../src/lab/pool.ts";
import { simulation } from "../../src/lab/simulate/simulation.ts";
import { checks, courseOf, exercises, pages, requiring } from "../support/courses.ts";
import { COMMAND } from "../support/server.ts";

const SAMPLE = fileURLToPath(new URL("../../courses/database-design", import.meta.url));
const tutorloop = (...words) => spawnSync(process.execPath, [...COMMAND, ...words], { encoding: "utf8" });

const course = courseOf({
  reading: pages(2),
  rich: requiring("reading") + pages(4) + checks(10),
  thin: requiring("rich") + exercises(2),
});
const options = { course, learners: 5, seed: "1" };

test("results depend on the seed, and not on the number of threads", async () => {
  const here = (given) =>
    simulation.report(
      simulation.jobs(given).map((job) => ({ job, result: simulation.run(job) })),
      given,
    );
  const [part] = await runExperiments([simulation], options, { threads: 3 });
  expect(part.sections).toEqual(here(options));
  expect(part.sections).not.toEqual(here({ ...options, seed: "2" }));
});

test("a learner's time is shared out among the topics where it was spent", () => {
  const { outcomes, topics } = simulation.run(simulation.jobs(options)[0]);
  expect(topics[0].minutes).toBeCloseTo(8);
  const total = (items) => items.reduce((sum, { minutes }) => sum + minutes, 0);
  expect(total(topics)).toBeCloseTo(total(outcomes) / 5);
});

test("simulate prints one JSON value, and its progress elsewhere", () => {
  const { status, stdout, stderr } = tutorloop("simulate", SAMPLE, "--learners", "2", "--json");
  expect(status).toBe(0);
  expect(stderr).toContain("50/50");
  const report = JSON.parse(stdout);
  expect(report.simulation).toBe(true);
  expect(report.parts[0].sections[0].blocks[0]).toContain("Of 20 simulated learners");
});

test.each([
  [["lab", "nothing", "--out", "unused"], /no experiment "nothing".*worlds/],
  [["lab", "--out", "unused", "--runs", "0"], /whole number from 1 to 1000/],
  [["lab", "--out", `${SAMPLE}/course.yaml`], /Cannot write to the folder/],
  [["simulate", `${SAMPLE}/missing`], /missing/],
])("%j is refused with its cause", (words, message) => {
  const { status, stderr } = tutorloop(...words);
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
});
