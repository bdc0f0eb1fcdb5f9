import type { Course, Question } from "../../course/course.ts";
import { outdatedLines, rewriteFeedback } from "../../course/feedback.ts";
import { readCourse } from "../../course/read.ts";
import { rewriteKey } from "../../course/rekey.ts";
import { describeFile } from "../../store/files.ts";
import { type Prepared, prepareDraft, type Sources } from "./sources.ts";

const questionsOf = ({ topics }: Course): Question[] =>
  topics.flatMap(({ tasks, checks, exam }) => [...tasks.flatMap(({ questions }) => questions), ...checks, ...exam]);

export type KeyEdit = { key: string[] } | { answer: string; feedback: string };

interface Rekeying {
  /** Of the published version, whose JSON is `published`. */
  sources: Sources;
  published: string;
  question: string;
  edit: KeyEdit;
}

/** The published course with one key changed, and the file that now says so. */
export function rekey({
  sources,
  published,
  question,
  edit,
}: Rekeying): Prepared & { path: string; bytes: Uint8Array } {
  const { course, keys } = readCourse(sources.files);
  // A published question may keep an id from an earlier version, so it is found in the files by its place.
  const place = questionsOf(JSON.parse(published)).findIndex(({ id }) => id === question);
  const old = questionsOf(course)[place]!.key;
  const written = keys.find(({ key }) => key === old)!;
  const path = [...sources.files.keys()].find((other) => other.normalize() === written.file)!;
  const before = sources.files.get(path)!;
  const bytes =
    "key" in edit
      ? rewriteKey(before, written.lines, old, edit.key, outdatedLines(written, edit.key))
      : rewriteFeedback(before, written, edit.answer, edit.feedback);
  sources.files.set(path, bytes);
  sources.manifest.set(path, describeFile(bytes));
  return { path, bytes, ...prepareDraft({ sources, published }) };
}
