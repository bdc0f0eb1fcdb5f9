import { expect, it } from "vitest";
import { placement } from "../../src/lab/placement/experiment.ts";
import { firstReaching } from "../../src/lab/placement/report.ts";
import { drawWorld, WORLD_KINDS } from "../../src/lab/placement/worlds.ts";
import type { Table } from "../../src/lab/report/section.ts";
import type { Estimate } from "../../src/lab/statistics.ts";
import { seededRandom } from "../../src/teaching/random.ts";

it.each(WORLD_KINDS)("draws 100 topics, and learners who know the prerequisites of what they know: $title", (kind) => {
  const { course, enrol } = drawWorld(kind, seededRandom("test"));
  expect(course.topics).toHaveLength(100);
  for (const seed of "abcdefghij") {
    const pupil = enrol(seededRandom(seed));
    const known = course.topics.filter(({ id }) => pupil.knows(id));
    expect(known.flatMap(({ id }) => pupil.needs(id)).every(pupil.knows)).toBe(true);
  }
});

it("reads a curve between its points, and no further than its ends", () => {
  const curve = [
    { x: 10, mean: 70 },
    { x: 20, mean: 90 },
  ];
  expect([60, 85, 95].map((height) => firstReaching(curve, height))).toEqual([10, 17.5, 20]);
});

it("meets its targets through the loop, in one class of each core world", { timeout: 60_000 }, () => {
  const options = { seed: "test", runs: 1 };
  const finished = placement.jobs(options).map((job) => ({ job, result: placement.run(job) }));
  const { rows } = placement.report(finished, options)[0]!.blocks[1] as Table;
  for (const [, right, , questions, atRandom] of rows.filter((_, index) => WORLD_KINDS[index]!.core)) {
    expect((right as Estimate).mean).toBeGreaterThanOrEqual(88);
    expect(questions).toBeLessThanOrEqual(Math.min(25, (atRandom as number) / 2));
  }
});
