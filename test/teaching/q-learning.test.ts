import { expect, it } from "vitest";
import { createTutor } from "../../src/index.ts";
import { boltzmann, eGreedy } from "../../src/teaching/mastery/q-learning/exploration.ts";
import { checks, courseOf, pages, requiring } from "../support/courses.ts";
import { responder, takeLesson } from "../support/lessons.ts";

const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));

it("e-greedy takes the best with probability e, and splits ties", () => {
  expect(eGreedy([0, 1, 1, 0.5], 0.9)).toEqual(closeTo([0.025, 0.475, 0.475, 0.025]));
});

it("Boltzmann follows exp(Q/τ), also where that would overflow", () => {
  expect(boltzmann([0, Math.log(3) / 10], 0.1)).toEqual(closeTo([0.25, 0.75]));
  expect(boltzmann([1, 0], 1e-6)).toEqual([1, 0]);
});

it("follows the published update, worked by hand", () => {
  const course = courseOf({ a: pages(2) + checks(9), b: requiring("a") + pages(2) + checks(9) });
  const tutor = createTutor(course, { policy: "q-learning", alpha: 0.5, temperature: 1 });
  const answer = responder(course, () => "right");
  // With τ = 1 and the other page's value at 0, the log odds of page 1 are its value.
  const values = () =>
    takeLesson(tutor.enrol(), (step) => (step.type === "offer" ? { task: `${step.topic.id}/page-1` } : answer(step)))
      .filter(({ type }) => type === "offer")
      .map(({ options }) => Math.log(options[0].probability / options[1].probability));
  expect(values()).toEqual(closeTo([0, 0]));
  expect(values()).toEqual(closeTo([0, 0.5]));
  expect(values()).toEqual(closeTo([0.5 * 0.9 * 0.5, 0.75]));
  expect(values()).toEqual(closeTo([0.5 * 0.225 + 0.5 * 0.9 * 0.75, 0.875]));
});
