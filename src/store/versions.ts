import type { Manifest } from "./files.ts";
import type { Db, Tables } from "./tables.ts";

export interface Latest extends Pick<Tables["courses"], "title" | "master"> {
  id: string;
  number: number;
  source: Tables["course_versions"]["source"];
  fingerprint: string;
}

export function latestVersion(db: Db, courseId: string): Promise<Latest | undefined> {
  return db
    .selectFrom("courses")
    .innerJoin("course_versions", "course_versions.id", "version_id")
    .select(["course_versions.id", "number", "source", "fingerprint", "title", "master"])
    .where("courses.id", "=", courseId)
    .executeTakeFirst();
}

/** The parsed course. */
export async function versionJson(db: Db, id: string): Promise<string> {
  return (await db.selectFrom("course_versions").select("json").where("id", "=", id).executeTakeFirstOrThrow()).json;
}

export async function versionFiles(db: Db, id: string): Promise<Manifest> {
  const rows = await db
    .selectFrom("course_files")
    .select(["path", "hash", "size"])
    .where("version_id", "=", id)
    .orderBy("path")
    .execute();
  return new Map(rows.map(({ path, ...file }) => [path, file]));
}
