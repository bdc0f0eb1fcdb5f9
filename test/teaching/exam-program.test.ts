import { expect, it } from "vitest";
import { createTutor } from "../../src/index.ts";
import { courseOf, pages } from "../support/courses.ts";
import { examQuestions } from "../support/exams.ts";
import { responder, takeLesson } from "../support/lessons.ts";

// As seen by a program that knows only the common steps.

const course = courseOf({ t: pages(3) + examQuestions(2) });
const pagesOf = (lesson) =>
  takeLesson(
    lesson,
    responder(course, () => "right"),
  ).flatMap((step) => (step.type === "page" ? [step.task] : []));

it.each(["bayes", "best-first"])("under %s, the exam's own pages have fixed ids and take no time", (policy) => {
  expect(pagesOf(createTutor(course, { policy }).enrol()).slice(-2)).toMatchObject([
    { id: "t/(exam-start)", topic: "t", kind: "exam-start", minutes: 0 },
    { id: "t/(exam-result)", topic: "t", kind: "exam-result", minutes: 0 },
  ]);
});

it("a cost means the same as in a course", () => {
  const read = (cost) => pagesOf(createTutor(course, { cost }).enrol()).length - 2;
  expect([read(0), read(0.06), read("6 points a minute")]).toEqual([3, 2, 2]);
});

it.each([{ cost: -1 }, { cost: "cheap" }, { cost: Number.NaN }, { D: 0 }, { delta: 1 }])("%o is refused", (options) => {
  expect(() => createTutor(course, options)).toThrow(`"${Object.keys(options)}" must`);
});

it("further materials are not said to explain the same thing", () => {
  const lesson = createTutor(course).enrol();
  lesson.respond({ test: true });
  const reasons = lesson.respond({ more: true }).next.options.map(({ reason }) => reason);
  expect(reasons).toEqual(["next-in-order", "not-yet-seen", "not-yet-seen"]);
});
