import { storedEdition } from "../editing/publishing.ts";
import { schoolOfOne } from "../editing/trials.ts";
import type { School } from "../school.ts";
import { Versions } from "../versions.ts";
import type { Arrival } from "./visit.ts";

/** A visitor works in a school of their own, in memory: nothing of it reaches a gradebook, or a class's model. */
export async function openPreview(
  real: School,
  course: string,
): Promise<{ school: School; arrival: Arrival & { code: string } }> {
  const { db } = real.store;
  const { version_id } = await db
    .selectFrom("courses")
    .select("version_id")
    .where("id", "=", course)
    .executeTakeFirstOrThrow();
  const edition = await storedEdition(db, version_id);
  const { school, ...place } = await schoolOfOne(course, edition, "Visitor", real.now, new Versions());
  return { school, arrival: { as: "visitor", ...place } };
}
