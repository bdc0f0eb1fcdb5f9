import { expect } from "vitest";
import type { Course, CourseFiles, Topic } from "../../src/course/course.ts";
import { createFormulaChecker } from "../../src/course/formulas.ts";
import { isError, type Problem } from "../../src/course/problems.ts";
import { readCourse } from "../../src/course/read.ts";

export type Texts = Record<string, string | Uint8Array>;

export const filesOf = (texts: Texts): CourseFiles =>
  new Map(Object.entries({ "course.yaml": "title: Test", ...texts }).map(([path, text]) => [path, Buffer.from(text)]));

/** All problems but "too few questions", which every small example has. */
export const problemsOf = (texts: Texts): Problem[] =>
  readCourse(filesOf(texts), createFormulaChecker()).problems.filter(({ message }) => !message.includes("too few"));

export function courseOf(texts: Texts): Course {
  const { course, problems } = readCourse(filesOf(texts), createFormulaChecker());
  expect(problems.filter(isError)).toEqual([]);
  return course;
}

export const topicOf = (text: string | Uint8Array, others: Texts = {}): Topic =>
  courseOf({ "t.md": text, ...others }).topics[0]!;

/** Writing an id into its heading pins it, and should change nothing else. */
export const withoutPins = (course: Course): Course =>
  JSON.parse(JSON.stringify(course, (name, value) => (name === "pinned" ? undefined : value)));
