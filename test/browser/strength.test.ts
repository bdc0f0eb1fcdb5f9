import { expect, it } from "vitest";
import { strengthOf } from "../../src/web/learner/steps/strength.ts";

it.each([
  [0.6, [2, 1, 0]],
  [0.3, [1, 1, 0]],
  [0.1, [0, 0, 0]],
])("no option looks stronger than a suggestion of chance %d", (suggested, strengths) => {
  expect([0.6, 0.3, 0.1].map((probability) => strengthOf(probability, suggested))).toEqual(strengths);
});
