import { expect, test } from "vitest";
import { simulation } from "../../src/lab/simulate/simulation.ts";
import { courseOf } from "../course/courses.ts";
import { checks, pages, requiring } from "../support/courses.ts";
import { examQuestions, examTopic, mixedCourse } from "../support/exams.ts";

const optionsFor = (course, learners = 2) => ({ course, learners, seed: "1" });
const labelsOf = (course) => [...new Set(simulation.jobs(optionsFor(course)).map(({ label }) => label))];

function sectionsOf(course) {
  const options = optionsFor(course);
  const finished = simulation.jobs(options).map((job) => ({ job, result: simulation.run(job) }));
  return new Map(simulation.report(finished, options).map(({ title, blocks }) => [title, blocks]));
}

test("it compares the policies of the goals that the course has, each once", () => {
  expect(labelsOf(courseOf({ "t.md": examTopic("teaching: { policy: fixed }") }))).toEqual([
    "bayes (this course)",
    "best-first",
  ]);
  expect(labelsOf(mixedCourse()).join()).toBe("bayes (this course),q-learning,mastery,fixed,random,best-first");
});

test("it reports each exam's score, and each policy's", () => {
  const sections = sectionsOf(courseOf({ "t.md": examTopic("materials: { least: 2, most: 2 }") }));
  const [[, score, minutes, seen]] = sections.get("Exams").at(-1).rows;
  expect([minutes.mean, seen.mean]).toEqual([11, 2]);
  const { columns, rows } = sections.get("Policies side by side").at(-1);
  expect([columns.at(-1), rows[0].at(-1)]).toEqual(["Exam score, %", score]);
  expect(score.mean).toBeGreaterThan(30);
  expect(sections.has("Where learners get stuck")).toBe(false);
});

test("a folder's own questions can be learned, and so can what follows its exam", () => {
  const course = courseOf({
    "1-u/index.md": examTopic("materials: { least: 8 }", examQuestions(4)),
    "1-u/a.md": pages(8),
    "2-b.md": requiring("a") + pages(8) + checks(10),
  });
  const [exam, after] = simulation.run(simulation.jobs(optionsFor(course, 10))[0]).topics;
  expect(exam.score).toBeGreaterThan(0.7);
  expect(after.known).toBeGreaterThan(0.7);
});

test("it passes over a goal that it cannot simulate, and says so", () => {
  const course = courseOf({ "1-a.md": pages(1), "2-b.md": requiring("a") + pages(2) + checks(4) });
  course.topics[0].goal = "diagnosis";
  const sections = sectionsOf(course);
  expect(sections.get("Topics passed over")[0]).toContain("A (diagnosis)");
  expect(sections.get("Time to finish")[0]).toContain("of 1 topics");
  expect(() => labelsOf({ ...course, topics: course.topics.slice(0, 1) })).toThrow("nothing to simulate");
});
