import { deserialize, serialize } from "node:v8";
import { ESTIMATES_VERSION } from "../teaching/classroom.ts";
import type { Db } from "./tables.ts";

// A snapshot is only a cache of a replay. It is kept in named parts, so that saving rewrites only what has changed.

export async function saveSnapshotParts(trx: Db, classId: string, parts: [string, unknown][]): Promise<void> {
  for (const [part, value] of parts) {
    const content = { estimates_version: ESTIMATES_VERSION, bytes: serialize(value) };
    await trx
      .insertInto("snapshots")
      .values({ class_id: classId, part, ...content })
      .onConflict((conflict) => conflict.columns(["class_id", "part"]).doUpdateSet(content))
      .execute();
  }
}

/** Every part, or none if any is out of date or cannot be read. */
export async function loadSnapshot(db: Db, classId: string): Promise<Map<string, unknown>> {
  const rows = await db.selectFrom("snapshots").selectAll().where("class_id", "=", classId).execute();
  if (rows.some((row) => row.estimates_version !== ESTIMATES_VERSION)) return new Map();
  try {
    return new Map(rows.map((row) => [row.part, deserialize(row.bytes)]));
  } catch {
    // An older Node cannot read what a newer one wrote.
    return new Map();
  }
}

export async function deleteSnapshot(trx: Db, classId: string): Promise<void> {
  await trx.deleteFrom("snapshots").where("class_id", "=", classId).execute();
}
