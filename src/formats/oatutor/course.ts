import { posix } from "node:path";
import type { Folder } from "../../course/course.ts";
import type { TaskDraft, TopicDraft } from "../../course/write.ts";
import { TutorError } from "../../error.ts";
import type { Conversion } from "../conversion.ts";
import type { Skipped } from "../import-types.ts";
import type { Source } from "../source.ts";
import { type Problem, readContent, readProblem } from "./content.ts";
import { convertProblem, type Exercise } from "./exercise.ts";
import { outline } from "./outline.ts";
import { fileName, numberRepeats } from "./titles.ts";

type Place = { id: string; path: string };

export function convertOatutor(source: Source): Conversion {
  const content = readContent(source);
  const exercises = new Map<Problem, Exercise>();
  const skipped: Skipped[] = [];
  const exerciseName = uniqueNames();
  for (const [name, files] of content.pool) {
    try {
      const problem = readProblem(name, files);
      exercises.set(problem, convertProblem(problem, exerciseName(name)));
    } catch (error) {
      if (!(error instanceof TutorError)) throw error;
      skipped.push({ name, reason: error.message });
    }
  }

  const lessons = outline([...exercises.keys()], content);
  const courseNames = [...new Set(lessons.map((lesson) => lesson.courseName))];
  const folders: Folder[] = [];
  const topics: TopicDraft[] = [];
  const media = new Map<string, Buffer>();
  const topicId = uniqueNames();
  const folderId = uniqueNames();

  function addFolder(title: string, parent?: Place): Place {
    const words = title.replace(/^[\d.]+ /, "");
    const siblings = folders.filter((folder) => folder.parent === parent?.id).length;
    const id = posix.join(parent?.id ?? "", folderId(words));
    folders.push({ id, title, description: "", parent: parent?.id });
    return { id, path: posix.join(parent?.path ?? "", numbered(siblings, words)) };
  }

  const parents = new Map(courseNames.length > 1 ? courseNames.map((name) => [name, addFolder(name || "Other")]) : []);
  for (const lesson of lessons) {
    const { id: folder, path: directory } = addFolder(lesson.title, parents.get(lesson.courseName));
    for (const [at, { title, problems }] of lesson.topics.entries()) {
      const own = problems.map(({ problem }) => exercises.get(problem)!);
      const titles = numberRepeats(own.map(({ task }, index) => task.title || problems[index]!.skill));
      const tasks: TaskDraft[] = own.map(({ task }, index) => ({ ...task, title: titles[index]! }));
      topics.push({ id: topicId(title), title, file: `${directory}/${numbered(at, title)}.md`, folder, tasks });
      for (const [path, bytes] of own.flatMap(({ figures }) => [...figures])) media.set(`${directory}/${path}`, bytes);
    }
  }

  const credits = new Set([...exercises.values()].flatMap(({ task }) => task.credit ?? []));
  const course = {
    title: (courseNames.length === 1 && courseNames[0]) || "OATutor problems",
    language: content.plans[0]?.language || "en",
    description: "Exercises with step-by-step hints, imported from OATutor.",
    credit: `${credits.size === 1 ? [...credits][0] : "Each exercise names its source."} Notation adapted.`,
    folders,
    topics,
  };
  return { course, media, found: content.pool.size, skipped };
}

const numbered = (index: number, title: string): string => `${String(index + 1).padStart(2, "0")}-${fileName(title)}`;

function uniqueNames(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    let name = fileName(text);
    for (let count = 2; taken.has(name); count++) name = `${fileName(text)}-${count}`;
    taken.add(name);
    return name;
  };
}
