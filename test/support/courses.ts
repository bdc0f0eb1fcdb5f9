import { readCourse } from "../../src/course/read.ts";

/** A course from `{ topicId: markdown }`, through the real reader. */
export function courseOf(topics, yaml = "title: Test") {
  const files = Object.entries(topics).map(([id, text], index) => [`${index + 1}-${id}.md`, text]);
  const bytes = [["course.yaml", yaml], ...files].map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const { course, problems } = readCourse(new Map(bytes));
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  return course;
}

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join("\n");

export const pages = (count) => times(count, (n) => `## Definition {#page-${n} minutes=4}\nProse ${n}.\n`);
export const checks = (count) => times(count, (n) => `## Check {#check-${n}}\nQuestion ${n}?\n\nAnswer: ${n + 10}\n`);
export const exercises = (count) =>
  times(count, (n) => `## Exercise {#exercise-${n}}\nProblem ${n}?\n\nAnswer: ${n + 20}\nHint: Think.\n`);
export const requiring = (...topics) => `---\nrequires: [${topics.join(", ")}]\n---\n`;

export const questionsOf = (course) =>
  new Map(
    course.topics
      .flatMap((topic) => [...topic.checks, ...topic.exam, ...topic.tasks.flatMap((task) => task.questions)])
      .map((question) => [question.id, question]),
  );

/** Topics t1, t2, …, each requiring the one before. */
export const chainCourse = (length, yaml) =>
  courseOf(
    Object.fromEntries(
      Array.from({ length }, (_, at) => [`t${at + 1}`, (at > 0 ? requiring(`t${at}`) : "") + pages(2) + checks(6)]),
    ),
    yaml,
  );
