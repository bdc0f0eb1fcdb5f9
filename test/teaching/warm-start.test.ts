import { expect, it } from "vitest";
import { createTutor, simulateModel, type Tutor } from "../../src/index.ts";
import { minutesOf } from "../../src/lab/comparison/waste.ts";
import { runClass } from "../../src/lab/run-class.ts";
import { draftCourse, TYPED } from "../../src/lab/worlds/draft-course.ts";
import { createPupil } from "../../src/lab/worlds/pupil.ts";
import { byTaste, CLUSTERS, PREREQUISITES, paperTopics, trueNeeds } from "../../src/lab/worlds/rlates.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { fromModelFile, toModelFile } from "../../src/teaching/model-file.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { warmStart } from "../../src/teaching/warm-start.ts";
import { checks, courseOf, pages, requiring } from "../support/courses.ts";
import { responder, takeLesson } from "../support/lessons.ts";

const topics = { a: pages(4) + checks(12), b: requiring("a") + pages(4) + checks(12) };
const course = courseOf(topics);

/** Only the page with this number teaches. Returns how many pages each learner read. */
function teach(tutor: Tutor, page: number, learners: number): number[] {
  return Array.from({ length: learners }, () => {
    const known = new Set<string>();
    const answer = responder(course, (step) => (known.has(step.topic.id) ? "right" : "skip"));
    const steps = takeLesson(tutor.enrol(), (step) => {
      if (step.type === "page" && step.task.id.endsWith(`-${page}`)) known.add(step.topic.id);
      return answer(step);
    });
    return steps.filter(({ type }) => type === "page").length;
  });
}

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count);
const saved = (policy: string) => {
  const tutor = createTutor(course, { policy, patience: 99 });
  teach(tutor, 4, 40);
  return JSON.parse(JSON.stringify(tutor.model()));
};

it.each(["bayes", "q-learning"])("%s starts better from a saved model, and a new class overrules it", (policy) => {
  const model = saved(policy);
  const open = (seed: number, start?) => createTutor(course, { policy, patience: 99, seed, model: start });
  const firsts = (start?) => total([1, 2, 3, 4, 5].flatMap((seed) => teach(open(seed, start), 4, 1)));
  expect(firsts(model)).toBeLessThan(0.6 * firsts());
  expect(total(teach(open(1, model), 2, 40).slice(-10))).toBeLessThan(30);
  expect(model).toEqual(saved(policy));
  expect(JSON.stringify(model)).not.toMatch(/learner\d/);
});

it.each(["bayes", "q-learning"])("under %s, real learners soon overrule simulated ones", async (policy) => {
  const model = await simulateModel(course, { policy });
  expect(model.weights.length).toBeGreaterThan(0);
  for (const page of [1, 2, 3, 4]) {
    expect(total(teach(createTutor(course, { policy, patience: 99, model }), page, 20).slice(-5))).toBeLessThan(16);
  }
});

it("widens what it takes in, and more so from simulated learners", () => {
  const model = { ...saved("bayes"), weights: [{ name: "settled", mean: 2, variance: 0.001 }] };
  const taken = (learners) => createTutor(course, { model: { ...model, learners } }).model().weights;
  expect(taken("real")).toEqual([{ name: "settled", mean: 2, variance: 0.1 }]);
  expect(taken("simulated")).toEqual([{ name: "settled", mean: 0.5, variance: 0.5 }]);
});

it("takes no undeclared prerequisites from simulated learners", async () => {
  const loose = courseOf({ a: pages(4) + checks(12), b: pages(4) + checks(12) });
  const model = await simulateModel(loose);
  const needs = ({ weights }) => weights.filter(({ name }) => name.includes(" pair "));
  expect(needs(model)).not.toEqual([]);
  expect(needs(createTutor(loose, { model }).model())).toEqual([]);
});

it("a class overrules prerequisites that are all the wrong way round for it", () => {
  const reversed = (topic) => [...PREREQUISITES.keys()].filter((other) => trueNeeds(other).includes(topic));
  const ratios = ["p", "q", "r", "s", "t"].map((seed) => {
    const hidden = draftCourse(paperTopics("hidden", seededRandom(seed)), TYPED);
    const syllabus = compileSyllabus(hidden, "1");
    const run = (needs, file?) => {
      const room = createClassroom(syllabus, { seed, model: file && fromModelFile(warmStart(file, syllabus)) });
      const traits = { teaches: (task) => byTaste(CLUSTERS[2], task), guess: () => 0.05, slip: () => 0.05, recall: 0 };
      const world = {
        course: hidden,
        atOnce: 1,
        mostMinutes: 3000,
        enrol: (own) => createPupil({ ...traits, needs }, own),
      };
      const later = minutesOf(runClass(room, world, { learners: 40, seed }).slice(20));
      return { later, file: toModelFile(room, "real") };
    };
    return run(reversed, run(trueNeeds).file).later / run(reversed).later;
  });
  expect(total(ratios) / ratios.length).toBeLessThan(1.3);
});

it("keeps what matches the course by id", () => {
  const { qRows } = createTutor(courseOf({ b: pages(3) + checks(3) }), { model: saved("q-learning") }).model();
  expect(qRows.map(({ unknown }) => unknown)).toEqual([["b"]]);
  expect(qRows[0].values.map(([task]) => task)).not.toContain("b/page-4");
});

it("refuses what is not a model of this course, and says why", () => {
  const model = saved("bayes");
  const deep = (levels) => ({
    attribute: "a",
    branches: [{ value: "b", tree: levels ? deep(levels - 1) : undefined }],
  });
  const faults = [
    [null, /not a tutorloop model/],
    [{ ...model, version: 2 }, /newer tutorloop/],
    [{ ...model, weights: [{ name: "a", mean: 0, variance: -1 }] }, /damaged at weights\[0\]\.variance/],
    [{ ...model, weights: Array(500_001).fill(0) }, /damaged at weights: Too big/],
    [{ ...model, tree: deep(500) }, /at most 3 levels/],
    [{ ...model, course: { title: "Other", topics: ["z"] } }, /"Other", which has no topic id in common/],
  ];
  for (const [bad, message] of faults) expect(() => createTutor(course, { model: bad })).toThrow(message);
});
