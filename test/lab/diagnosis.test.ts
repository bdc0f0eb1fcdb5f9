import { expect, test } from "vitest";
import { expertOn } from "../../src/inference/expert.ts";
import { alter, isLink } from "../../src/lab/diagnosis/alter.ts";
import { bnd } from "../../src/lab/diagnosis/bnd.ts";
import { diagnosis } from "../../src/lab/diagnosis/experiment.ts";
import { readNetwork } from "../../src/lab/diagnosis/networks.ts";
import { shareOf } from "../../src/lab/diagnosis/results.ts";
import { DEFAULT } from "../../src/lab/diagnosis/trials.ts";
import type { Table } from "../../src/lab/report/section.ts";
import { sharedFolder } from "../support/shared-data.ts";

test("BND counts wrong, missed and invented links", () => {
  const link = (finding: string, weight: number) => ({ hypothesis: "h", finding, weight });
  const [domain, truth] = [
    [link("a", 0.5), link("b", 0.5)],
    [link("a", 0.75), link("c", 0.125)],
  ];
  expect(bnd(truth, domain)).toBe(0.875);
  expect(bnd(truth, domain, [link("b", 0), link("d", 1)])).toBe(1.375);
});

test.skipIf(!sharedFolder).each(["child", "alarm"] as const)(
  "an altered link of %s has the weight asked for",
  (name) => {
    const domain = readNetwork(sharedFolder!, name);
    for (const link of expertOn(domain).relations.filter(({ weight }) => Math.abs(weight) > 0.3)) {
      const altered = expertOn(alter(domain, { ...link, weight: link.weight / 2 })).relations.find(isLink(link))!;
      expect(altered.weight).toBeCloseTo(link.weight / 2, 6);
    }
  },
);

test("through the loop, the default leaves less than half of what asking nothing does", () => {
  const jobs = diagnosis.jobs({ seed: "test", runs: 10 }).filter(({ trial }) => trial === DEFAULT.exact.title);
  const outcomes = jobs.map(diagnosis.run);
  expect(shareOf(outcomes).mean).toBeLessThan(0.5);
  expect(Math.max(...outcomes.map(({ probes }) => probes))).toBe(10);
});

test("the report has a verdict for each target, and a row for each step and for asking nothing", () => {
  const options = { seed: "test", runs: 1 };
  const finished = diagnosis.jobs(options).map((job) => ({ job, result: diagnosis.run(job) }));
  const blocks = diagnosis.report(finished, options).flatMap(({ blocks }) => blocks);
  const rowsOf = (name: string): Table["rows"] =>
    (blocks.find((block) => typeof block !== "string" && block.name === name) as Table).rows;
  expect(rowsOf("diagnosis-targets")).toHaveLength(sharedFolder ? 12 : 10);
  for (const row of rowsOf("diagnosis-targets")) expect(row.at(-1)).toMatch(/^(met|missed)$/);
  expect(
    rowsOf("diagnosis-refined")
      .map(([step]) => step)
      .join(),
  ).toBe("Asking nothing,0.05,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1");
  expect(rowsOf("diagnosis-coarse")[1]![4]).toBeCloseTo(0.6, 2);
  for (const row of rowsOf("diagnosis-coarse")) expect(row.at(-1)).toBeGreaterThanOrEqual(0);
});
