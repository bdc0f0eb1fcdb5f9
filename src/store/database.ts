import type { Db } from "./tables.ts";

export const isPostgresUrl = (place: string): boolean => /^postgres(ql)?:\/\//i.test(place);

/** What the store needs of a database. All else is plain SQL, and is written once. */
export interface Connections {
  /** Sees only what is committed. */
  reader: Db;
  /** Each carries one transaction at a time. */
  writers: Db[];
  /** For migrations, wipes and moves, which take as long as they take. */
  caretaker: Db;
  /**
   * Comes first in every transaction, and holds until it ends, on all servers. A key, such as a class's id, keeps out
   * the other work on that key. `undefined` keeps out all other work.
   */
  lock(trx: Db, keys: (string | undefined)[]): Promise<void>;
  /** Clears deleted rows from the files, as far as it can. False if it must be tried again. */
  wipeDeleted(): Promise<boolean>;
  /** Whether that would keep other work waiting for long enough to notice. */
  isWipeSlow(): Promise<boolean>;
}

/** The database is down, full or too busy. If this ends a commit, the commit may or may not have happened. */
export class DatabaseUnavailable extends Error {
  override readonly name = "DatabaseUnavailable";
}
