import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import { TutorError } from "../../error.ts";
import type { Held, Shelf } from "../../store/shelf.ts";
import { openMemoryStore } from "../../store/store.ts";
import type { Db, Tables } from "../../store/tables.ts";
import { School } from "../school.ts";
import { Versions } from "../versions.ts";
import { createTeachersRenderer } from "./media.ts";

// A trial is a school of its own. Its rows are held on a shelf, and a server that is asked for it runs a copy in memory.

type Rows = { [Table in keyof Tables]?: Selectable<Tables[Table]>[] };

export interface TrialState {
  /** With one, only those who may edit this course get in. */
  course?: string;
  rows: Rows;
}

const COURSE_TABLES = ["courses", "course_versions"] as const;
/** What a learner can change, each table after those that it refers to. */
const CLASS_TABLES = ["accounts", "classes", "enrolments", "events", "credentials", "sessions"] as const;
/** They are all stored again after each step. */
const MAX_TRIAL_MEGABYTES = 4;

export async function shelveTrial(shelf: Shelf<TrialState>, own: School, code: string, course?: string): Promise<void> {
  const { db, close } = own.store;
  try {
    await shelf.put(code, "", { course, rows: await readRows(db, CLASS_TABLES) });
    await shelf.attach(code, "course", await readRows(db, COURSE_TABLES));
  } finally {
    await close();
  }
}

export class TrialCopy {
  readonly school: School;
  readonly #shelf: Shelf<TrialState>;
  #held: Held<TrialState> | undefined;

  private constructor(school: School, shelf: Shelf<TrialState>) {
    this.school = school;
    this.#shelf = shelf;
  }

  static async open(shelf: Shelf<TrialState>, { id, value }: Held<TrialState>, now: () => number): Promise<TrialCopy> {
    const course = await shelf.attached<Rows>(id, "course");
    if (!course) throw new TutorError("not-found", "This preview has ended.");
    const store = await openMemoryStore();
    await store.transact((trx) => writeRows(trx, course));
    const versions = new Versions(value.course === undefined ? undefined : createTeachersRenderer);
    return new TrialCopy(new School(store, now, versions), shelf);
  }

  /** Takes over what other servers have added. */
  async catchUp(held: Held<TrialState>): Promise<void> {
    if (held.revision === this.#held?.revision) return;
    await this.school.store.transact(async (trx) => {
      for (const table of [...CLASS_TABLES].reverse()) await trx.deleteFrom(table).execute();
      await writeRows(trx, held.value.rows);
    });
    this.#held = held;
  }

  /** False if another server saved first. After that, or a failure, this copy is of no more use. */
  async save(): Promise<boolean> {
    const held = this.#held!;
    const value = { ...held.value, rows: await readRows(this.school.store.db, CLASS_TABLES) };
    if (isDeepStrictEqual(value, held.value)) return true;
    if (JSON.stringify(value).length > MAX_TRIAL_MEGABYTES * 2 ** 20) {
      throw new TutorError("too-large", `This preview has reached its ${MAX_TRIAL_MEGABYTES} MB. Open a new one.`);
    }
    this.#held = { ...held, revision: held.revision + 1, value };
    return this.#shelf.replace(held, value);
  }
}

async function readRows(db: Db, tables: readonly (keyof Tables)[]): Promise<Rows> {
  const read = tables.map(async (table) => [table, await db.selectFrom(table).selectAll().execute()]);
  return Object.fromEntries(await Promise.all(read));
}

async function writeRows(trx: Db, rows: Rows): Promise<void> {
  for (const table of Object.keys(rows) as (keyof Tables)[]) {
    for (const row of rows[table]!) await trx.insertInto(table).values(row).execute();
  }
}
