import { expect, test } from "vitest";
import { draftCourse, TYPED } from "../../src/lab/worlds/draft-course.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { bayes } from "../../src/teaching/mastery/bayes.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";

const tasks = Array.from({ length: 6 }, () => ({ kind: "example", format: "text", minutes: 3 }) as const);
const syllabus = compileSyllabus(draftCourse([{ id: "t", requires: [], tasks, checks: 4 }], TYPED), "v");
const plan = syllabus.plans[0]!;
const [good, bad] = [plan.tasks[0]!.id, plan.tasks[5]!.id];

/** The chance that the page with the worst record is suggested. */
function chanceOfBad({ begun = 150, readers = 10, frozen = false, failed = false }): number {
  const room = createClassroom(syllabus, { seed: "" });
  room.steering.frozen = frozen;
  room.model.openers.set(good, begun - readers).set(bad, readers);
  room.model.weights.set(`teaches page ${bad}`, { mean: -1.5, variance: 0.2 });
  const learner = createLearner("a");
  if (failed) learner.shown.set(good, 1);
  const options = bayes.advise({ room, learner }, plan, plan.tasks);
  expect(options).toHaveLength(4);
  expect(options.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
  return options.find(({ task }) => task === bad)?.probability ?? 0;
}

test("a page that was dropped on few readers is offered again", () => {
  expect(chanceOfBad({})).toBeCloseTo(0.4, 1);
});

test.each([{ begun: 99 }, { begun: 220 }, { readers: 35 }, { frozen: true }, { failed: true }])(
  "but not with %o",
  (how) => {
    expect(chanceOfBad(how)).toBe(0);
  },
);
