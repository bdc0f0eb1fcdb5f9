import type { Course, Format, IntakeQuestion, Question, Task, Topic } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";

// Courses with a shape but no prose.

export interface TaskDraft {
  kind: string;
  format: Format;
  minutes: number;
  /** It ends in a question. */
  asks?: boolean;
}

export interface TopicDraft {
  id: string;
  requires: string[];
  tasks: TaskDraft[];
  checks: number;
  folder?: string;
}

export const TYPED: Key = { type: "typed", accepted: ["1"] };

export const FOUR_CHOICES: Key = {
  type: "choice",
  select: "one",
  options: ["a", "b", "c", "d"].map((id) => ({ id, text: id, right: id === "a" })),
};

export function draftCourse(drafts: TopicDraft[], key: Key, intake: IntakeQuestion[] = []): Course {
  const topics = drafts.map(({ id: topic, requires, tasks, checks, folder }): Topic => {
    const question = (id: string): Question => ({ id, topic, title: "", text: "", key, hints: [] });
    const task = ({ kind, format, minutes, asks }: TaskDraft, index: number): Task => {
      const id = `${topic}/${kind}-${format}-${index + 1}`;
      return { id, topic, title: id, kind, format, minutes, text: "", questions: asks ? [question(id)] : [] };
    };
    return {
      id: topic,
      title: topic,
      file: `${topic}.md`,
      folder,
      goal: "mastery",
      requires,
      teaching: {},
      tasks: tasks.map(task),
      checks: Array.from({ length: checks }, (_, index) => question(`${topic}/check-${index + 1}`)),
      exam: [],
    };
  });
  return { title: "Simulated", language: "en", screens: "en", description: "", intake, folders: [], topics, media: {} };
}
