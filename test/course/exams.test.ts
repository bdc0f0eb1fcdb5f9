import { expect, test } from "vitest";
import { readCost } from "../../src/course/cost.ts";
import { matchVersion } from "../../src/course/match.ts";
import { writeCourse } from "../../src/course/write.ts";
import { checks, pages } from "../support/courses.ts";
import { examQuestions, examTopic, mixedCourse } from "../support/exams.ts";
import { courseOf, problemsOf, topicOf } from "./courses.ts";

test.each([
  ["3 points per 10 minutes", 0.003],
  ["Ten more minutes are worth it for 3 points.", 0.003],
  ["1.5% / 5 min", 0.003],
  ["half an hour for 6 points", 0.002],
  ["a point a minute", 0.01],
  ["An extra ten minutes is worth 3 marks", 0.003],
  ["10 minutes cost 3 percentage points", 0.003],
  ["6 per cent in another hr", 0.001],
  ["0.003", 0.003],
  ["3 points", Number.NaN],
  ["1,5 points per 10 minutes", Number.NaN],
  ["twenty five points per hour", Number.NaN],
  ["3 points per 10 seconds", Number.NaN],
  ["-3 points per minute", Number.NaN],
])("the cost %s is %d", (text, cost) => expect(readCost(text)).toBe(cost));

const page = (attributes) => `## Example {${attributes}}\nProse.\n`;

test("an exam topic's rules, limits and points are read", () => {
  const front =
    "exam: { questions: 2, minutes: 20 }\nmaterials: { most: 3 }\nteaching: { cost: 6 points per hour, D: 2, delta: 0.1 }";
  expect(
    topicOf(examTopic(front, page("#a") + page("#b") + page("required after=a, b #c") + examQuestions(2))),
  ).toMatchObject({
    goal: "exam",
    examRules: { questions: 2, minutes: 20, retakes: 0, solutions: "when-released" },
    materials: { most: 3 },
    teaching: { cost: 0.001, D: 2, delta: 0.1 },
    tasks: [{}, {}, { id: "t/c", required: true, after: ["t/a", "t/b"] }],
    exam: [{ points: 1 }, { points: 2 }],
  });
});

test.each([
  ["exam: { questions: 2 }", "", 2, "error", "pool of only 1"],
  ["exam: { retakes: 1.5 }", "", 2, "error", "whole number"],
  ["teaching: { cost: cheap }", "", 2, "error", "3 points per 10 minutes"],
  ["teaching: { cost: 3 points per 0 minutes }", "", 2, "error", "what time is worth"],
  ["materials: { least: 2 }", page("#a"), 2, "error", "only 1"],
  ["materials: { least: 2, most: 1 }", pages(2), 2, "error", "Swap"],
  ["materials: { most: 1 }", page("#a") + page("#b required after=a"), 2, "error", "t/b, t/a"],
  ["materials: { most: 1 }", page("#a") + page("#b after=a"), 6, "warning", "never fits"],
  ["id: t", page("#a after=a"), 4, "error", "cycle"],
  ["id: t", page("#first") + page("#b after=frist"), 6, "error", 'Did you mean "t/first"?'],
  ["id: t", page("#a points=2"), 4, "error", "has points"],
  ["id: t", page("#a requierd"), 4, "error", 'Did you mean "required"?'],
  ["id: t", checks(1), 4, "warning", "never asks its checks"],
])("%s %j is reported", (front, body, line, severity, words) => {
  expect(problemsOf({ "t.md": examTopic(front, `${body}## Exam\nQ\nAnswer: 1`) })).toEqual([
    { file: "t.md", line, severity, message: expect.stringContaining(words) },
  ]);
});

test("limits and rules without an exam are reported", () => {
  const messageOf = (text) =>
    problemsOf({ "t.md": text })
      .map(({ message }) => message)
      .join();
  expect(messageOf(page("#a required"))).toBe("");
  expect(messageOf(examTopic("materials: { most: 1 }", pages(1)))).toContain("an exam of its own");
  expect(messageOf(examTopic("exam: yes", pages(1)))).toContain("no questions");
});

test("a folder's exam follows its topics, and requires those that are taught first", () => {
  const { topics, folders } = mixedCourse();
  expect(folders[0].description).toBe("About the unit.");
  expect(topics.slice(3).map(({ id, goal, partOf, requires }) => [id, goal, partOf, requires])).toEqual([
    ["d", "mastery", "unit-exam", []],
    ["e", "exam", "unit-exam", []],
    ["f", "exam", "unit-exam", []],
    ["unit-exam", "exam", undefined, ["d"]],
  ]);
});

test("exams nest, and a prerequisite that is only material stands for its exam", () => {
  const { topics } = courseOf({
    "index.md": examQuestions(1),
    "1-u/index.md": examQuestions(1),
    "1-u/a.md": pages(1),
    "2-v/b.md": examTopic("requires: [a]", checks(3)),
  });
  expect(topics.map(({ id, requires }) => [id, requires])).toEqual([
    ["a", []],
    ["u-exam", []],
    ["b", ["u-exam"]],
    ["exam", ["u-exam", "b"]],
  ]);
});

test("a course with exams is written and read back unchanged", () => {
  const course = mixedCourse();
  expect(courseOf(Object.fromEntries(writeCourse(course)))).toEqual(course);
});

test("after renaming, a new version's limits and exams name the old ids", () => {
  const version = (folder, topic) =>
    courseOf({
      [`${folder}/index.md`]: examQuestions(2),
      [`${folder}/${topic}.md`]: page("#a") + page("#b after=a"),
    });
  const [topic, exam] = matchVersion(version("u", "old"), version("v", "new")).topics;
  expect([topic.tasks[1].after, topic.partOf, exam.id]).toEqual([["old/a"], "u-exam", "u-exam"]);
});

test.each(["exam:", "exam: Yes", "exam: {}", "{ exam }"])("%s in an index.md makes a folder's exam", (front) => {
  const { topics } = courseOf({ "u/index.md": examTopic(front, ""), "u/a.md": pages(1) + examQuestions(1) });
  expect(topics.map(({ id, partOf }) => [id, partOf])).toEqual([
    ["a", "u-exam"],
    ["u-exam", undefined],
  ]);
});
