import { basename, resolve } from "node:path";
import type { Course } from "../course/course.ts";
import { loadCourseWithFiles } from "../course/load.ts";
import { matchVersion } from "../course/match.ts";
import { TutorError } from "../error.ts";
import { saveFile, sha256 } from "../store/files.ts";
import { appendEvents, lastEventNumber } from "../store/log.ts";
import type { Db } from "../store/tables.ts";
import { listClasses } from "./classes.ts";
import { newId } from "./identifiers.ts";

/** A course as it is in its folder. */
export interface Draft {
  /** The folder's name, so that a course stays the same one when its folder is moved. */
  id: string;
  course: Course;
  files: Map<string, Uint8Array>;
}

export async function readDraft(folder: string): Promise<Draft> {
  return { id: basename(resolve(folder)).normalize(), ...(await loadCourseWithFiles(folder)) };
}

export function listCourses(db: Db): Promise<{ id: string; title: string }[]> {
  return db.selectFrom("courses").select(["id", "title"]).orderBy("title").execute();
}

/** Stores the draft as a new version, if it differs from the latest, and moves the course's classes to it. */
export async function publish(trx: Db, draft: Draft): Promise<void> {
  const fingerprint = fingerprintOf(draft);
  const latest = await trx
    .selectFrom("courses")
    .innerJoin("course_versions", "course_versions.id", "version_id")
    .select(["fingerprint", "json"])
    .where("courses.id", "=", draft.id)
    .executeTakeFirst();
  if (latest?.fingerprint === fingerprint) return;

  const course = latest ? revise(JSON.parse(latest.json), draft) : draft.course;
  const version = newId();
  const at = Date.now();
  const current = { title: course.title, version_id: version };
  await trx
    .insertInto("courses")
    .values({ id: draft.id, ...current })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(current))
    .execute();
  await trx
    .insertInto("course_versions")
    .values({ id: version, course_id: draft.id, fingerprint, json: JSON.stringify(course), created_at: at })
    .execute();
  const mediaNames = new Map(Object.entries(course.media));
  for (const [path, bytes] of draft.files) {
    const file = { version_id: version, path, media_name: mediaNames.get(path), ...(await saveFile(trx, bytes)) };
    await trx.insertInto("course_files").values(file).execute();
  }
  for (const { id } of await listClasses(trx, { course: draft.id })) {
    await appendEvents(trx, id, await lastEventNumber(trx, id), [{ type: "published", version, at }]);
  }
}

/** Covers the parsed course too, as a later release may read the same files better. */
function fingerprintOf({ course, files }: Draft): string {
  const hashes = [...files].map(([path, bytes]) => `${sha256(bytes)} ${path}`).sort();
  return sha256(JSON.stringify([course, hashes]));
}

function revise(old: Course, draft: Draft): Course {
  const course = matchVersion(old, draft.course);
  const oldTopics = new Set(old.topics.map((topic) => topic.id));
  if (course.title !== old.title && !course.topics.some((topic) => oldTopics.has(topic.id))) {
    throw new TutorError(
      "conflict",
      `"${course.title}" would replace "${old.title}", which also came from a folder named ${draft.id}, ` +
        "but they have no topic in common. Rename the folder to publish it as a separate course.",
    );
  }
  return course;
}
