import { expect, it } from "vitest";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { judge } from "../../src/teaching/judge.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { advance, resume } from "../../src/teaching/loop.ts";
import { viewStep } from "../../src/teaching/present.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { courseOf, exercises, pages } from "../support/courses.ts";
import { examQuestions, examTopic } from "../support/exams.ts";

const DAY = 86_400_000;
const syllabusOf = (body, version) =>
  compileSyllabus(courseOf({ t: examTopic("exam: { retakes: 1 }", body) }), version);

/** A class whose policy shows two materials in order, and notes what it is told. */
function openClass() {
  const told = [];
  const examPolicy = {
    createMemory: () => ({}),
    advise: (_, { materials }, { steps }) =>
      steps.length < 2 ? [{ task: materials[steps.length].id, probability: 1, reason: "chance" }] : [],
    observeSitting: (_, __, path, sitting) => told.push({ ...path, ...sitting }),
    observeAbsence: (_, __, path) => told.push({ absent: path.steps.length }),
  };
  const room = {
    ...createClassroom(syllabusOf(exercises(2) + pages(1) + examQuestions(3), "1"), { seed: "1" }),
    examPolicy,
  };
  const enrol = (id) => {
    const learner = createLearner(id);
    return (day, ...responses) => {
      const at = day * DAY;
      resume(room, learner, at);
      for (const response of responses)
        advance(room, learner, judge(room.syllabus, learner.step, response, { locale: "en", at }));
      return viewStep(room.syllabus, learner.step);
    };
  };
  return { room, told, enrol };
}

const first = [{ task: "t/exercise-1" }, { answer: "21" }];

it("a first sitting trains, with the path's feedback, and a retake does not", () => {
  const { told, enrol } = openClass();
  const act = enrol("x");
  act(
    0,
    ...first,
    { task: "t/exercise-2" },
    { answer: "1" },
    { answer: "22" },
    { more: true },
    { task: "t/page-1" },
    {},
  );
  act(0, {}, { answer: "701", handIn: true }, { retake: true }, {}, { handIn: true });
  expect(told).toHaveLength(1);
  expect(told[0]).toMatchObject({
    score: 1 / 6,
    early: false,
    answers: [{ right: true }, { right: false }, { right: false }],
  });
  expect(told[0].steps).toEqual([
    { task: "t/exercise-1", feedback: 1, reason: "chance" },
    { task: "t/exercise-2", feedback: -1, reason: "chance" },
    { task: "t/page-1", feedback: 0 },
  ]);
});

it("a week's absence is told once, and a late exam still counts for its path", () => {
  const { told, enrol } = openClass();
  const [away, other] = ["x", "y"].map(enrol);
  away(0, ...first);
  other(6, ...first);
  expect(told).toEqual([]);
  other(8, { test: true });
  expect(told).toEqual([{ absent: 1 }]);
  other(9, {}, { handIn: true });
  away(30, { test: true });
  away(60, {}, { answer: "701", handIn: true });
  expect(told).toMatchObject([{ absent: 1 }, { score: 0 }, { score: 1 / 6, early: true, steps: [{ feedback: 1 }] }]);
});

it("an edit in mid-exam keeps right answers, and drops unanswered questions that are gone", () => {
  const { room, enrol } = openClass();
  const act = enrol("x");
  act(0, { test: true }, {}, { answer: "701" });
  room.syllabus = syllabusOf(examQuestions(4).slice(examQuestions(2).length), "2");
  expect(act(0)).toMatchObject({ question: { id: "t/q3" }, exam: { number: 1, of: 1 } });
  expect(act(0, { answer: "1" }).examResult).toMatchObject({ points: 1, outOf: 4 });
});
