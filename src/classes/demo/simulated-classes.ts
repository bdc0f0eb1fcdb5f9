import { appendEvents, lastEventNumber } from "../../store/log.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { createPool } from "../../threads.ts";
import { type ClassRecord, findClass, listClasses } from "../classes.ts";
import { CLASS_TABLES, type ClassRows, type Script } from "./rehearsal.ts";
import { SCENARIOS } from "./scenarios.ts";

const ROWS_PER_INSERT = 2000;

const hasSimulated = async (db: Db, course: string): Promise<boolean> =>
  (await listClasses(db, { course })).some(({ simulated }) => simulated);

/**
 * Makes the simulated class of each sample course that lacks one, and yields it. A thread plays the term, and one
 * transaction stores it, so the server goes on answering, and an interruption leaves either a whole class or none.
 */
export async function* makeSimulatedClasses(
  store: Store,
  signal: AbortSignal,
  scenarios = SCENARIOS,
): AsyncGenerator<ClassRecord> {
  const pool = createPool(new URL("./rehearsal", import.meta.url), {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10_000,
  });
  try {
    for (const [id, scenario] of Object.entries(scenarios)) {
      if (await hasSimulated(store.db, id)) continue;
      const course = await courseRow(store.db, id);
      const version = await store.db
        .selectFrom("course_versions")
        .selectAll()
        .where("id", "=", course.version_id)
        .executeTakeFirstOrThrow();
      const script: Script = { course, version, scenario, now: Date.now() };
      const rows: ClassRows = await pool.run(script, { signal });
      if (await store.transact((trx) => install(trx, script, rows))) yield findClass(store.db, rows.classes[0]!.code);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await pool.destroy();
  }
}

const courseRow = (db: Db, id: string): Promise<Script["course"]> =>
  db.selectFrom("courses").selectAll().where("id", "=", id).executeTakeFirstOrThrow();

/** Meanwhile another server may have made the class, or a teacher have published a new version. */
async function install(trx: Db, { course }: Script, rows: ClassRows): Promise<boolean> {
  if (await hasSimulated(trx, course.id)) return false;
  for (const table of CLASS_TABLES) {
    for (let start = 0; start < rows[table].length; start += ROWS_PER_INSERT) {
      await trx
        .insertInto(table)
        .values(rows[table].slice(start, start + ROWS_PER_INSERT))
        .execute();
    }
  }
  const { id } = rows.classes[0]!;
  const { version_id: version } = await courseRow(trx, course.id);
  if (version !== course.version_id)
    await appendEvents(trx, id, await lastEventNumber(trx, id), [{ type: "published", version, at: Date.now() }]);
  return true;
}
