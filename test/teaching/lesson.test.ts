import { describe, expect, it } from "vitest";
import { createTutor } from "../../src/index.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { checks, courseOf, exercises, pages, requiring } from "../support/courses.ts";
import { responder, takeLesson } from "../support/lessons.ts";

const LADDER = `## Exercise: Add {#add}
What is two and three?

Answer: 5
Hint: Start from two.
Hint: What is two and one?
  Answer: 3
Solution: Count on three.

## Example: Counting on {#counting}
One and one is two.
`;

function atExercise() {
  const lesson = createTutor(courseOf({ sums: LADDER + checks(6) })).enrol();
  lesson.respond({ task: "sums/add" });
  return lesson;
}
const known = (lesson) => lesson.report().topics[0].known;

it.each(["Check", "Exercise"])("a question under ## %s names its source", (heading) => {
  const lesson = createTutor(
    courseOf({ sums: `## ${heading}\nOne and one?\n\nAnswer: 2\nCredit: A Book (CC0)` }),
  ).enrol();
  if (lesson.step.type === "offer") lesson.respond({ task: lesson.step.suggested });
  expect(lesson.step.question.credit).toEqual({ text: "A Book (CC0)" });
});

describe("an exercise", () => {
  it("keeps its key, hints and solution until they are due", () => {
    expect(JSON.stringify(atExercise().step)).not.toMatch(/Start from|Count on|"5"/);
  });

  it("stays open, at no cost, after an unreadable answer", () => {
    const lesson = atExercise();
    const [step, before] = [lesson.step, known(lesson)];
    expect(lesson.respond({ answer: "5 +" })).toMatchObject({
      verdict: "unreadable",
      tip: expect.any(String),
      next: step,
    });
    expect(known(lesson)).toBe(before);
  });

  it("gives another try under a new id, and the solution after the last", () => {
    const lesson = atExercise();
    const { id } = lesson.step;
    const second = lesson.respond({ answer: "4" });
    expect(second.review).toBeUndefined();
    expect(second.next.id).not.toBe(id);
    expect(second.next.question).toMatchObject({ id: "sums/add", triesLeft: 2 });
    lesson.respond({ answer: "4" });
    expect(lesson.respond({ answer: "4" }).review.solution.text).toBe("Count on three.");
  });

  it("opens hints one at a time, and grades their sub-questions", () => {
    const lesson = atExercise();
    expect(lesson.respond({ hint: true }).next.question.hints).toEqual([{ text: "Start from two." }]);
    expect(lesson.respond({ hint: true }).next.question.hints[1].ask).toEqual({ input: "number" });
    expect(lesson.respond({ hintAnswer: "2" })).toMatchObject({
      verdict: "wrong",
      next: { question: { triesLeft: 3 } },
    });
    expect(lesson.respond({ hintAnswer: "3" }).next.question.hints[1].answer.text).toContain("3");
    expect(() => lesson.respond({ hint: true })).toThrow(/does not take hint/);
  });

  it("counts only the first unaided attempt as evidence", () => {
    const [unaided, hinted, retried] = [atExercise(), atExercise(), atExercise()];
    hinted.respond({ hint: true });
    retried.respond({ answer: "4" });
    for (const lesson of [unaided, hinted, retried]) lesson.respond({ answer: "5" });
    expect(known(hinted)).toBeCloseTo(known(retried), 12);
    expect(known(hinted)).toBeLessThan(known(unaided));
  });

  it("gives its hints free after a right answer", () => {
    expect(atExercise().respond({ answer: "5" }).review.hints).toHaveLength(2);
  });

  it("comes back after a worked example", () => {
    const lesson = atExercise();
    lesson.respond({ answer: "4" });
    expect(lesson.respond({ example: true }).next.task.id).toBe("sums/counting");
    expect(lesson.respond({}).next.question).toMatchObject({ id: "sums/add", triesLeft: 2 });
  });
});

describe("a lesson", () => {
  const course = courseOf({ a: pages(3) + checks(12), b: requiring("a") + pages(3) + checks(12) });

  it("lets a confident learner test out without reading", () => {
    const follow = responder(course, () => "right");
    const lesson = createTutor(course).enrol();
    const steps = takeLesson(lesson, (step) => (step.type === "offer" ? { test: true } : follow(step)));
    expect(steps.filter(({ type }) => type === "page")).toEqual([]);
    expect(lesson.progress().topics.map(({ status }) => status)).toEqual(["mastered", "mastered"]);
  });

  it("rechecks a prerequisite after repeated misses, and takes no credit away", () => {
    const lesson = createTutor(course).enrol();
    const answer = responder(course, () => (lesson.progress().completed === 0 ? "right" : "wrong"));
    const steps = takeLesson(lesson, answer);
    expect(steps.find(({ purpose }) => purpose === "recheck").topic.id).toBe("a");
    expect(lesson.progress().topics.map(({ status }) => status)).toEqual(["mastered", "stuck"]);
  });

  it.each([{ topic: "b" }, { topic: "nothing" }, { task: "b/page-1" }, { answer: "1" }, {}, { hint: 1 }])(
    "refuses %j at the first offer, and changes nothing",
    (response) => {
      const events = [];
      const lesson = createTutor(course, { onEvent: (event) => events.push(event) }).enrol();
      expect(() => lesson.respond(response)).toThrow(expect.objectContaining({ code: "invalid" }));
      expect(events).toHaveLength(1);
    },
  );

  it("asks a missed exercise again only after a gap, and completes the topic as practised", () => {
    const few = courseOf({ a: exercises(2), b: exercises(7) });
    let asked = 0;
    const lesson = createTutor(few).enrol();
    const steps = takeLesson(
      lesson,
      responder(few, () => (asked++ === 1 ? "skip" : "right")),
    );
    const ids = steps.flatMap(({ question }) => question?.id ?? []);
    expect(ids.lastIndexOf(ids[1])).toBeGreaterThan(2);
    expect(lesson.progress().topics[0].status).toBe("practised");
  });

  it("refuses an unknown policy at once", () => {
    expect(() => createTutor(course, { policy: "clever" })).toThrow(/bayes, q-learning/);
  });
});

describe.each(["bayes", "q-learning"])("%s", (policy) => {
  it("comes to suggest the one page that teaches", () => {
    const course = courseOf({ a: pages(4) + checks(30) });
    const tutor = createTutor(course, { policy, seed: 1 });
    const chance = (lesson) => lesson.step.options.find(({ task }) => task === "a/page-3").probability;
    expect(chance(tutor.enrol())).toBeLessThan(0.3);
    for (let count = 0; count < 30; count++) {
      let knows = false;
      const answer = responder(course, () => (knows ? "right" : "wrong"));
      takeLesson(tutor.enrol(), (step) => {
        knows ||= step.task?.id === "a/page-3";
        return answer(step);
      });
    }
    expect(chance(tutor.enrol())).toBeGreaterThan(0.9);
  });
});

it("neighbouring seeds start independently", () => {
  const first = Array.from({ length: 2000 }, (_, seed) => seededRandom(`${seed}`)());
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(first)).toBeCloseTo(0.5, 1);
  expect(mean(first.slice(1).map((value, index) => Math.abs(value - first[index])))).toBeCloseTo(1 / 3, 1);
});
