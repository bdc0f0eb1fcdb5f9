import { expect } from "vitest";
import type { Question } from "../../../src/course/course.ts";
import { isError } from "../../../src/course/problems.ts";
import { readCourse } from "../../../src/course/read.ts";
import { type Converted, convertSource } from "../../../src/formats/convert.ts";
import type { Source } from "../../../src/formats/source.ts";
import { grade } from "../../../src/grading/grade.ts";
import type { Answer } from "../../../src/grading/key.ts";

export const sourceOf = (files: Record<string, string | Buffer>): Source =>
  new Map(Object.entries(files).map(([path, content]) => [path, () => Buffer.from(content)]));

/** The import's report, and its questions as they are read from the Markdown. */
export function imported(source: Source): Converted & { questions: Question[]; markdown: string } {
  const converted = convertSource(source, "bank", { language: "en" });
  const { course, problems } = readCourse(converted.files, () => undefined);
  expect(problems.filter(isError)).toEqual([]);
  const markdown = [...converted.files]
    .flatMap(([path, bytes]) => (path.endsWith(".md") ? [String(bytes)] : []))
    .join("");
  return {
    ...converted,
    markdown,
    questions: course.topics.flatMap(({ tasks }) => tasks.flatMap((task) => task.questions)),
  };
}

export function marks({ key }: Pick<Question, "key">, answer: Answer): number {
  const { verdict, credit = 0 } = grade(key, answer);
  return verdict === "right" ? 1 : credit;
}
