import type { Db } from "../../store/tables.ts";
import type { Terms } from "../../teaching/assignments/events.ts";
import { newSecret } from "../identifiers.ts";

/** The custom parameter that holds a link's id. */
export const LINK_PARAMETER = "tutorloop_link";

/** A copy of an assignment keeps its id, and has no dates: they were another term's. */
export type Target =
  | { kind: "course" }
  | { kind: "folder"; folder: string }
  | { kind: "assignment"; assignment: string; terms: Omit<Terms, "opens" | "due"> };

export interface Link {
  id: string;
  platformId: string;
  course: string;
  title: string;
  target: Target;
}

/** Whoever holds the id can open a class on the course, so the caller checks that this teacher may. */
export async function addLink(trx: Db, { platformId, course, title, target }: Omit<Link, "id">): Promise<string> {
  const id = newSecret();
  await trx
    .insertInto("lti_links")
    .values({ id, platform_id: platformId, course_id: course, title, target_json: JSON.stringify(target) })
    .execute();
  return id;
}

export async function findLink(db: Db, platformId: string, id: string): Promise<Link | undefined> {
  const row = await db
    .selectFrom("lti_links")
    .selectAll()
    .where("id", "=", id)
    .where("platform_id", "=", platformId)
    .executeTakeFirst();
  return row && { id, platformId, course: row.course_id, title: row.title, target: JSON.parse(row.target_json) };
}
