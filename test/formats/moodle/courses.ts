import type { Course, CourseFiles, Question } from "../../../src/course/course.ts";
import { isError } from "../../../src/course/problems.ts";
import { readCourse } from "../../../src/course/read.ts";
import { type Converted, convertSource } from "../../../src/formats/convert.ts";
import { exportMoodle, type MoodleExport } from "../../../src/formats/moodle/export/quiz.ts";
import type { Source } from "../../../src/formats/source.ts";

export interface Read {
  course: Course;
  files: CourseFiles;
  questions: Question[];
}

export function readFiles(files: CourseFiles): Read {
  const { course, problems } = readCourse(files);
  const error = problems.find(isError);
  if (error) throw new Error(error.message);
  return { course, files, questions: course.topics.flatMap(({ tasks }) => tasks.flatMap((task) => task.questions)) };
}

export const written = (topic: string): Read =>
  readFiles(
    new Map([
      ["course.yaml", Buffer.from("title: Course")],
      ["topic.md", Buffer.from(topic)],
    ]),
  );

export function imported(
  source: Source | string | Buffer,
  name = "bank.txt",
): Read & Pick<Converted, "found" | "skipped" | "notes"> {
  const result = convertSource(source instanceof Map ? source : new Map([[name, () => Buffer.from(source)]]), name);
  return { ...result, ...readFiles(result.files) };
}

export function roundTrip({ course, files }: Read): ReturnType<typeof imported> & MoodleExport {
  const exported = exportMoodle(course, files);
  return { ...exported, ...imported(exported.xml) };
}

/** All of a question that a learner meets. */
export const contentOf = ({ text, key, hints, solution, variables }: Question): object => ({
  text,
  key,
  hints,
  solution,
  variables,
});
