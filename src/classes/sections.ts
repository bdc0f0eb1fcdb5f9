import { prepared } from "../store/prepared.ts";
import type { Db } from "../store/tables.ts";

const selectSection = prepared((db, id: string) => db.selectFrom("enrolments").select("section").where("id", "=", id));

export const readSection = async (db: Db, id: string): Promise<string | undefined> =>
  (await selectSection(db, id))[0]?.section ?? undefined;

/** Enrolment id → section, for those who are in one. */
export async function readSections(db: Db, classId: string): Promise<Map<string, string>> {
  const places = await db
    .selectFrom("enrolments")
    .select(["id", "section"])
    .where("class_id", "=", classId)
    .where("section", "is not", null)
    .execute();
  return new Map(places.map(({ id, section }) => [id, section!]));
}
