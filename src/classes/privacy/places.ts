import type { Selectable } from "kysely";
import type { Db, Tables } from "../../store/tables.ts";

export type Place = Selectable<Tables["enrolments"]> & { name: string; created_at: number };

/** One person's enrolments in a class: the one that is in use, and then all that were merged into it. */
export async function placesOf(db: Db, enrolmentId: string): Promise<Place[]> {
  const query = db
    .selectFrom("enrolments")
    .innerJoin("accounts", "accounts.id", "account_id")
    .selectAll("enrolments")
    .select(["name", "created_at"]);
  const places = await query.where("enrolments.id", "=", enrolmentId).execute();
  const survivor = places[0]?.merged_into;
  if (survivor) return placesOf(db, survivor);
  for (const { id } of places) places.push(...(await query.where("merged_into", "=", id).execute()));
  return places;
}
