import { expect, it } from "vitest";
import { review } from "../../src/lab/review/experiment.ts";
import { mean } from "../../src/lab/statistics.ts";

it("review keeps far more than none, and round robin gets the same time", () => {
  const result = review.run(review.jobs({ seed: "test", runs: 1 })[0]);
  const held = (habit) => mean(result[habit].flatMap(({ retention }) => retention));
  const minutes = (habit) => mean(result[habit].map((weeks) => weeks.minutes));
  expect(held("Review when due")).toBeGreaterThan(held("No review") + 0.3);
  expect(minutes("Round robin") / minutes("Review when due")).toBeCloseTo(1, 1);
});
