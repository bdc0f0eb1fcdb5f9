import { expect, test } from "vitest";
import { interval, ratio, sd, welch } from "../../src/lab/statistics.ts";
import { seededRandom } from "../../src/teaching/random.ts";

test("Welch's test agrees with SciPy's ttest_ind(equal_var=False)", () => {
  const first = [27.5, 21, 19, 23.6, 17, 17.9, 16.9, 20.1, 21.9, 22.6, 23.1, 19.6, 19, 21.7, 21.4];
  const second = [27.1, 22, 20.8, 23.4, 23.4, 23.5, 25.8, 22, 24.8, 20.2, 21.9, 22.1, 22.9, 20.5, 24.4];
  const { t, freedom, p } = welch(first, second);
  expect(t).toBeCloseTo(-2.455356398, 8);
  expect(freedom).toBeCloseTo(24.98852929, 7);
  expect(p).toBeCloseTo(0.021378001, 7);
});

test("samples with no spread are the same, or surely different", () => {
  expect(welch([8, 8], [8, 8]).p).toBe(1);
  expect(welch([8, 8], [9, 9]).p).toBe(0);
});

test("an interval uses Student's t, and one value has none", () => {
  expect(sd([1, 2, 3, 4, 5])).toBeCloseTo(Math.sqrt(2.5), 12);
  expect(interval([1, 2, 3, 4, 5]).margin).toBeCloseTo(2.776445 * Math.sqrt(0.5), 5);
  expect(interval([4])).toEqual({ mean: 4, margin: Number.NaN });
});

test("a ratio's interval holds the true ratio about 95 times in 100", () => {
  const random = seededRandom("coverage");
  const covered = Array.from({ length: 2000 }, () => {
    const bottoms = Array.from({ length: 10 }, () => 50 + 50 * random());
    const tops = bottoms.map((bottom) => 0.3 * bottom + 10 * (random() - 0.5));
    const { mean, margin } = ratio(tops, bottoms);
    return Math.abs(mean - 0.3) <= margin;
  });
  expect(covered.filter(Boolean).length / 2000).toBeCloseTo(0.95, 1.4);
});
