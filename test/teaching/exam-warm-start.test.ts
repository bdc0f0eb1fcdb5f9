import { expect, it } from "vitest";
import { createTutor, simulateModel, type Tutor } from "../../src/index.ts";
import { courseOf, pages } from "../support/courses.ts";
import { examQuestions } from "../support/exams.ts";
import { responder, takeLesson } from "../support/lessons.ts";

const course = courseOf({ t: pages(6) + examQuestions(6) });
const open = (policy: string, model?, taught = course) => createTutor(taught, { policy, model, cost: 0.01 });

/** Only the page with this number teaches. Returns the mean score, less the cost of the pages read. */
function teach(tutor: Tutor, page: number, learners: number, taught = course): number {
  let total = 0;
  for (let count = 0; count < learners; count++) {
    const read: string[] = [];
    const knows = (): boolean => read.includes(`t/page-${page}`);
    const answer = responder(taught, () => (knows() ? "right" : "wrong"));
    takeLesson(tutor.enrol(), (step) => {
      if (step.type === "page" && step.task.minutes > 0) read.push(step.task.id);
      return answer(step);
    });
    total += Number(knows()) - 0.04 * read.length;
  }
  return total / learners;
}

const saved = Object.fromEntries(
  ["bayes", "best-first"].map((policy) => {
    const tutor = open(policy);
    teach(tutor, 5, 60);
    return [policy, JSON.stringify(tutor.model())];
  }),
);

it.each(["bayes", "best-first"])("%s starts an exam topic better from a saved model", (policy) => {
  const model = JSON.parse(saved[policy]!);
  expect(teach(open(policy, model), 5, 10)).toBeGreaterThan(teach(open(policy), 5, 10) + 0.03);
  expect(JSON.stringify(model)).toBe(saved[policy]);
  expect(saved[policy]).not.toMatch(/learner\d|visits/);
});

it("a class for which another page teaches overrules the saved model", () => {
  const tutor = open("bayes", JSON.parse(saved.bayes!));
  teach(tutor, 2, 60);
  expect(teach(tutor, 2, 10)).toBeGreaterThan(0.8);
});

it.each(["bayes", "best-first"])("under %s, a saved model outlives edits, and can be saved again", (policy) => {
  const edited = courseOf({ t: `## Example {#new}\nProse.\n\n${pages(5)}${examQuestions(8)}` });
  const tutor = open(policy, JSON.parse(saved[policy]!), edited);
  expect(teach(tutor, 5, 10, edited)).toBeGreaterThan(0.5);
  expect(open(policy, tutor.model()).model().exams).toMatchObject([{ policy, exam: "t", sittings: 60 }]);
});

it("takes nothing on exams from simulated learners, and reads files without exams", async () => {
  expect(open("bayes", await simulateModel(course)).model().exams).toEqual([]);
  expect(open("bayes", { ...JSON.parse(saved.bayes!), exams: undefined }).model().exams).toEqual([]);
});

it.each([
  ["bayes", (exam) => exam.materials.pop(), /exams\[0\]: its estimates do not match/],
  ["bayes", (exam) => exam.samples.splice(0), /exams\[0\]\.samples/],
  ["bayes", (exam) => Object.assign(exam.model.questions[0], { skill: 5 }), /questions\[0\]\.skill/],
  ["bayes", (exam) => Object.assign(exam, { policy: "other" }), /exams\[0\]\.policy/],
  ["best-first", (exam) => Object.assign(exam.now[0][1], { mean: 2 }), /now\[0\]\[1\]\.mean/],
])("a damaged %s memory is refused (%#)", (policy, damage, message) => {
  const model = JSON.parse(saved[policy]!);
  damage(model.exams[0]);
  expect(() => open(policy, model)).toThrow(message);
});
