import { courseOf } from "../course/courses.ts";
import { checks, exercises, pages } from "./courses.ts";

/** Question n has the key n + 700, and is worth n points. */
export const examQuestions = (count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `## Exam {#q${index + 1} points=${index + 1}}\nAsked ${index + 1}?\n\nAnswer: ${index + 701}\nHint: Secret hint.\nSolution: Secret solution.\n`,
  ).join("\n");

export const examTopic = (frontMatter, body = pages(3) + examQuestions(3)) => `---\n${frontMatter}\n---\n${body}`;

const titled = (text) => text.replaceAll("## Exercise", "## Exercise: Practice");

/** Mastery topics before and after an exam topic, and a folder's exam. */
export const mixedCourse = () =>
  courseOf({
    "1-a.md": pages(1) + checks(3),
    "2-b.md": examTopic(
      "requires: [a]\nexam: { questions: 3, minutes: 5, retakes: 1, solutions: at-once }\nmaterials: { least: 1, most: 3 }",
      pages(2) + titled(exercises(2)) + examQuestions(5),
    ),
    "3-c.md": `---\nrequires: [b]\n---\n${pages(2)}${checks(3)}`,
    "4-unit/index.md": examTopic("exam: { questions: 3 }", `About the unit.\n\n${examQuestions(1)}`),
    "4-unit/1-d.md": pages(1) + checks(3) + examQuestions(4),
    "4-unit/2-e.md": `## Example {#last required after=f/page-1}\nProse.\n\n${examQuestions(4)}`,
    "4-unit/3-f.md": pages(1) + titled(exercises(1)),
  });
