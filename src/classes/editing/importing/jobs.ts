import { extensionOf } from "../../../course/media.ts";
import { isError, quote } from "../../../course/problems.ts";
import { COURSE_FILE } from "../../../course/read.ts";
import { type CourseDraft, writeCourse } from "../../../course/write.ts";
import { TutorError } from "../../../error.ts";
import { convertSource } from "../../../formats/convert.ts";
import { openBytes } from "../../../formats/source.ts";
import { manifestOf } from "../../../store/files.ts";
import { checkFiles } from "../paths.ts";
import { readSources, type Sources } from "../sources.ts";
import type { ConfirmRequest, Review } from "./views.ts";

export interface ReadRequest {
  name: string;
  bytes: Uint8Array;
  encoding?: string;
  /** The draft that it is added to. */
  draft?: Sources;
  /** Questions done and found, in memory that the server's thread shares. */
  progress: Int32Array;
}

export interface ReadBank {
  review: Review;
  /** A `CourseDraft` as JSON, which the server's thread passes on without the cost of building it. */
  course: string;
  sources: Sources;
}

export async function readImport({ name, bytes, encoding, draft, progress }: ReadRequest): Promise<ReadBank> {
  const { course, files, ...report } = convertSource(await openBytes(name, bytes), name, {
    encoding,
    existing: draft && readSources(draft).course,
    onProgress: (done, found) => progress.set([done, found]),
  });
  const manifest = manifestOf(files);
  checkFiles(new Map([...(draft?.manifest ?? []), ...manifest]));
  const folders = new Map<string | undefined, string>(course.folders.map(({ id, title }) => [id, title]));
  const topics = course.topics.map(({ id, title, file, folder, tasks, checks = [] }) => ({
    id,
    title,
    file,
    folder: folders.get(folder),
    questions: tasks.length + checks.length,
  }));
  const review = { ...report, title: course.title, language: course.language, topics };
  return { review, course: JSON.stringify(course), sources: { manifest, files } };
}

/** The files to store: the topics that the teacher kept, and only the figures that those use. */
export function settleImport({ bank, choices }: { bank: Omit<ReadBank, "review">; choices: ConfirmRequest }): Sources {
  const written = writeCourse(withChoices(JSON.parse(bank.course), choices));
  const texts = new Map([...written].map(([path, text]) => [path, Buffer.from(text)]));
  const figures = [...bank.sources.files].filter(([path]) => extensionOf(path) !== "md");
  const manifest = new Map([...bank.sources.manifest, ...manifestOf(texts)]);
  const all = new Map([...figures, ...texts]);
  const { course, problems } = readSources({ manifest, files: all });
  const fault = problems.find((problem) => isError(problem) && problem.file === COURSE_FILE);
  if (fault) throw new TutorError("invalid", fault.message);
  // An addition has no course.yaml of its own, so that the course keeps its settings.
  const isKept = ([path]: [string, unknown]): boolean =>
    bank.sources.files.has(path) && (texts.has(path) || Object.hasOwn(course.media, path));
  return { manifest: new Map([...manifest].filter(isKept)), files: new Map([...all].filter(isKept)) };
}

function withChoices(course: CourseDraft, choices: ConfirmRequest): CourseDraft {
  const { title = course.title, language = course.language } = choices;
  const leftOut = new Set(choices.leaveOut);
  const titles = new Map(choices.rename.map(({ id, title }) => [id, title]));
  const known = new Set(course.topics.map(({ id }) => id));
  const unknown = [...leftOut, ...titles.keys()].find((id) => !known.has(id));
  if (unknown !== undefined) throw new TutorError("invalid", `This file gives no topic ${quote(unknown)}.`);
  const topics = course.topics
    .filter(({ id }) => !leftOut.has(id))
    .map((topic) => ({
      ...topic,
      title: titles.get(topic.id) ?? topic.title,
      requires: topic.requires?.filter((id) => !leftOut.has(id)),
    }));
  if (topics.length === 0) throw new TutorError("invalid", "Keep at least one topic.");
  return { ...course, title, language, topics };
}
