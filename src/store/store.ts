import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { TutorError } from "../error.ts";
import { GroupCommit } from "./group-commit.ts";
import { MIGRATIONS, migrate } from "./migrate.ts";
import { connectToMemory, connectToSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";
import { wipeIfDue } from "./wipe.ts";

export interface Store {
  /** For reading. It has its own connection, and so sees only what is committed. */
  db: Db;
  transact: GroupCommit["run"];
  /** Clears from the files what `requestWipe` has asked for. False if another program kept them in use. */
  wipe(): Promise<boolean>;
  close(): Promise<void>;
}

const databaseFile = (folder: string): string => join(folder, "tutorloop.db");

/** Opens the data in a folder, making or migrating it as needed. Several processes may do so at once. */
export async function openStore(folder: string): Promise<Store> {
  const writer = connect(folder);
  const commits = new GroupCommit(writer);
  try {
    await commits.run((trx) => migrate(trx, MIGRATIONS));
    await wipeIfDue(writer);
  } catch (error) {
    await commits.close();
    throw error;
  }
  const db = connect(folder);
  return {
    db,
    transact: (work, forget) => commits.run(work, forget),
    wipe: () => wipeIfDue(writer),
    async close() {
      await commits.close();
      await db.destroy();
    },
  };
}

/** Gone when it is closed. It has one connection, so a read waits for the transaction that is under way. */
export async function openMemoryStore(): Promise<Store> {
  const db = connectToMemory();
  const commits = new GroupCommit(db);
  await commits.run((trx) => migrate(trx, MIGRATIONS));
  return {
    db,
    transact: (work, forget) => commits.run(work, forget),
    wipe: () => wipeIfDue(db),
    close: () => commits.close(),
  };
}

export function openExistingStore(folder: string): Promise<Store> {
  if (!existsSync(databaseFile(folder))) {
    throw new TutorError("not-found", `There is no tutorloop data in ${folder}. Name its folder with --data.`);
  }
  return openStore(folder);
}

function connect(folder: string): Db {
  try {
    // Learners' names and answers are for the owner's eyes only.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return connectToSqlite(databaseFile(folder));
  } catch (error) {
    throw new TutorError("invalid", `Cannot open ${databaseFile(folder)}: ${(error as Error).message}`);
  }
}
