import fc from "fast-check";
import { expect, it } from "vitest";
import { ticks } from "../../src/web/teacher/charts/scale.ts";
import { around, BOX, draw } from "../../src/web/teacher/insights/graph-layout.ts";

const courses = fc
  .array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 40, size: "max" })
  .map((needs) => {
    const idOf = (i: number): string => ["constructor", "__proto__"][i] ?? `t${i}`;
    return needs.map((picks, i) => ({
      id: idOf(i),
      requires: i === 0 ? [] : [...new Set(picks.map((n) => idOf(n % i)))],
    }));
  });

it("draws the chosen topic with its prerequisites, in boxes that fit across and do not overlap", () => {
  fc.assert(
    fc.property(courses, fc.nat(), fc.constantFrom(300, 900), (topics, pick, room) => {
      const centre = topics[pick % topics.length]!;
      const shown = around(topics, centre.id, 16);
      expect(shown).toHaveLength(Math.min(16, topics.length));
      expect(shown.map(({ id }) => id)).toEqual(expect.arrayContaining([centre.id, ...centre.requires]));
      const { corners, width } = draw(shown, room);
      expect(width).toBeLessThanOrEqual(room);
      for (const a of corners) {
        const touching = corners.filter(
          (b) => Math.abs(a.left - b.left) < BOX.width && Math.abs(a.top - b.top) < BOX.height,
        );
        expect(touching).toEqual([a]);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("gives an axis round numbers that span its values", () => {
  expect(ticks([0, 37])).toEqual([0, 10, 20, 30, 40]);
  expect(ticks([-0.12, 0.25])).toEqual([-0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  expect(ticks([0, 0])).toEqual([0, 0.5]);
});
