import fc from "fast-check";
import { expect, it } from "vitest";
import { policyNames } from "../../src/course/settings.ts";
import { loadCourse } from "../../src/index.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { judge, leavesStepOpen } from "../../src/teaching/judge.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { advance, apply, resume } from "../../src/teaching/loop.ts";
import { viewStep } from "../../src/teaching/present.ts";
import { viewProgress } from "../../src/teaching/progress.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { stepSchema } from "../../src/teaching/views.ts";
import { courseOf as courseOfFiles } from "../course/courses.ts";
import { checks, courseOf, exercises, pages, requiring } from "../support/courses.ts";
import { diagnosisTopic, GARAGE, guesser } from "../support/diagnosis.ts";
import { examQuestions, mixedCourse } from "../support/exams.ts";
import { responder } from "../support/lessons.ts";

const courses = [
  mixedCourse(),
  courseOfFiles({
    ...GARAGE,
    "course.yaml": "title: Garage\nteaching: { cases: 2 }\n",
    "0-before.md": pages(1) + checks(2),
    "3-bare.md": diagnosisTopic(),
    "4-exam.md": pages(1) + examQuestions(2),
  }),
  await loadCourse("courses/database-design"),
  courseOf({
    a: exercises(2),
    b: pages(2),
    c: requiring("a") + pages(1) + checks(2),
    d: requiring("c") + exercises(5),
  }),
];

/** Three learners take turns, and do anything that their steps allow. */
function liveClass(course, policy, seed, check = () => {}) {
  const random = seededRandom(`test ${seed}`);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const answer = responder(course, () => pick(["right", "right", "right", "wrong", "skip"]));
  const follow = (step) => (step.type === "case" ? { ranking: guesser(random)(step) } : answer(step));
  const room = createClassroom(compileSyllabus(course, "1"), { seed: `${seed}`, teaching: { policy } });
  const learners = ["x", "y", "z"].map(createLearner);
  const log = learners.flatMap((learner) => resume(room, learner, 0));
  for (let turn = 1, at = 0; turn < 300; turn++) {
    // Now and then, long enough for exams to expire and paths to be given up.
    at += random() < 0.03 ? 1e9 : 1000;
    const learner = pick(learners);
    if (random() < 0.5) log.push(...resume(room, learner, at));
    const step = viewStep(room.syllabus, learner.step);
    const before = viewProgress(room, learner);
    const topics = before.topics.filter(({ status }) => status !== "locked");
    const unusual = [
      step.exam ? { goto: 1 } : { topic: pick(topics).id },
      ...(step.can ?? []).map((request) => ({ [request]: true })),
    ];
    if (step.type === "offer") unusual.push({ task: pick(step.options).task });
    if (step.question?.hints.at(-1)?.ask) unusual.push({ hintAnswer: "1" });
    const strays = step.reason === "complete" || (step.type !== "intake" && random() < 0.15);
    const responded = judge(room.syllabus, learner.step, strays ? pick(unusual) : follow(step), { locale: "en", at });
    if (!leavesStepOpen(responded)) log.push(...advance(room, learner, responded));
    check(step, viewStep(room.syllabus, learner.step), before, viewProgress(room, learner));
  }
  return { room, learners, log };
}

const anyClass = [fc.constantFrom(...courses), fc.constantFrom(...policyNames), fc.nat()];
const runs = { seed: 1, numRuns: 60 };

it("a replay of any log gives the same learners and the same class model", () => {
  fc.assert(
    fc.property(...anyClass, (course, policy, seed) => {
      const live = liveClass(course, policy, seed);
      const room = createClassroom(compileSyllabus(course, "1"), { seed: "another", teaching: { policy } });
      const learners = live.learners.map(({ id }) => createLearner(id));
      for (const event of JSON.parse(JSON.stringify(live.log))) {
        apply(
          room,
          learners.find(({ id }) => id === event.learner),
          event,
        );
      }
      expect(learners).toEqual(live.learners);
      expect(room.model).toEqual(live.room.model);
    }),
    runs,
  );
});

it("whatever a learner does, steps are well formed and neither credit nor progress falls", () => {
  const check = (step, next, before, after) => {
    stepSchema.parse(next);
    expect(next.progress.course).toBeGreaterThanOrEqual(step.progress.course);
    expect(after.grade).toBeGreaterThanOrEqual(before.grade);
    expect(after.completed).toBeGreaterThanOrEqual(before.completed);
    expect(after.topics.filter((topic, index) => topic.progress < before.topics[index].progress)).toEqual([]);
    if (next.type === "offer")
      expect(next.options.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
    if (next.topic) expect(after.topics.find(({ id }) => id === next.topic.id).status).not.toBe("locked");
  };
  fc.assert(
    fc.property(...anyClass, (course, policy, seed) => void liveClass(course, policy, seed, check)),
    runs,
  );
});
