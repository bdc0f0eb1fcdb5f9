import { join } from "node:path";
import { createFormulaChecker } from "../course/formulas.ts";
import { readCourseFolder } from "../course/load.ts";
import { formatProblem, isError } from "../course/problems.ts";
import { countQuestions } from "../course/topic.ts";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export async function check(dir: string, { json }: { json?: boolean }): Promise<void> {
  const { course, problems } = await readCourseFolder(dir, createFormulaChecker());
  const topics = course.topics.length;
  const tasks = course.topics.reduce((sum, topic) => sum + topic.tasks.length, 0);
  const questions = course.topics.reduce((sum, topic) => sum + countQuestions(topic), 0);
  const errors = problems.filter(isError).length;
  if (errors > 0) process.exitCode = 1;
  if (json) {
    console.log(JSON.stringify({ topics, tasks, questions, problems }));
    return;
  }
  for (const problem of problems) console.log(formatProblem({ ...problem, file: join(dir, problem.file) }));
  const found =
    problems.length > 0 ? `${count(errors, "error")}, ${count(problems.length - errors, "warning")}` : "no problems";
  console.log(`${count(topics, "topic")}, ${count(tasks, "task")}, ${count(questions, "question")}: ${found}.`);
}
