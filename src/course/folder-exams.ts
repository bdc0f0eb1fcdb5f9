import { posix } from "node:path";
import type { Topic } from "./course.ts";
import { isAbsorbed } from "./exam-parts.ts";
import { isIndex } from "./folders.ts";

export const isFolderExam = ({ file }: Pick<Topic, "file">): boolean => isIndex(file);

/** Whether the topic lies in the folder of this index.md, at any depth. */
export const isUnder = (topic: Topic, exam: Topic): boolean =>
  topic !== exam && !posix.relative(posix.dirname(exam.file), topic.file).startsWith("../");

/**
 * Gives each topic to the nearest folder's exam, unless it states an exam of its own. A topic with checks, or one that
 * another in the folder requires, is taught before the exam. The tasks of the others become the exam's materials.
 */
export function bindFolderExams(topics: Topic[], statesOwnExam: Set<Topic>): void {
  // An exam stands after all that is under it, so inner ones come first.
  for (const exam of topics.filter(isFolderExam)) {
    const under = topics.filter((topic) => isUnder(topic, exam) && topic.partOf === undefined);
    const required = new Set(topics.flatMap((topic) => (isUnder(topic, exam) ? topic.requires : [])));
    for (const topic of under) {
      if (statesOwnExam.has(topic) || topic.goal === "diagnosis") continue;
      topic.partOf = exam.id;
      topic.goal = topic.checks.length > 0 || required.has(topic.id) ? "mastery" : "exam";
      delete topic.examRules;
    }
    const absorbed = new Set(under.filter(isAbsorbed).map(({ id }) => id));
    const before = under.flatMap((topic) => (isAbsorbed(topic) ? topic.requires : [topic.id]));
    exam.requires = [...exam.requires, ...before].filter((id) => !absorbed.has(id));
    for (const topic of topics)
      topic.requires = [...new Set(topic.requires.map((id) => (absorbed.has(id) ? exam.id : id)))];
  }
}
