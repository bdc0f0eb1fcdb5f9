import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdtemp, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { sql } from "kysely";
import { TutorError } from "../../error.ts";
import { checkNotNewer, MIGRATIONS } from "../migrate.ts";
import { connectToSqlite } from "../sqlite.ts";

// A backup of either database is a gzipped SQLite file. SQLite checks only its structure; gzip's sum covers each byte.

export interface Contents {
  classes: number;
  events: number;
}

const PRIVATE = { mode: 0o600, flags: "wx" };

export async function pack(database: string, archive: string): Promise<void> {
  await pipeline(createReadStream(database), createGzip({ level: 3 }), createWriteStream(archive, PRIVATE));
  const [given, readBack] = [createHash("sha256"), createHash("sha256")];
  await pipeline(createReadStream(database), given);
  await pipeline(createReadStream(archive), createGunzip(), readBack);
  if (!given.read().equals(readBack.read())) throw new TutorError("invalid", "it reads back differently.");
}

export const unpack = (archive: string, database: string): Promise<void> =>
  pipeline(createReadStream(archive), createGunzip(), createWriteStream(database, PRIVATE));

/** Refuses a database that is damaged, newer than this program, or not ours. */
export async function inspect(database: string): Promise<Contents> {
  const db = connectToSqlite(database);
  const count = async (table: "classes" | "events" | "migrations"): Promise<number> =>
    (await db.selectFrom(table).select(db.fn.countAll<number>().as("rows")).executeTakeFirstOrThrow()).rows;
  try {
    const { rows: faults } = await sql`
      select 1 from pragma_integrity_check where integrity_check != 'ok'
      union all select 1 from pragma_foreign_key_check`.execute(db);
    if (faults.length > 0) throw new TutorError("invalid", "the data is damaged.");
    checkNotNewer(await count("migrations"), MIGRATIONS);
    return { classes: await count("classes"), events: await count("events") };
  } finally {
    await db.destroy();
  }
}

/** The file is whole, and on the disk, before it has its name. */
export async function putInPlace(file: string, name: string): Promise<void> {
  await flush(file);
  await rename(file, name);
  // Windows cannot flush a folder.
  if (process.platform !== "win32") await flush(dirname(name), "r");
}

async function flush(path: string, mode = "r+"): Promise<void> {
  const handle = await open(path, mode);
  await handle.sync().finally(() => handle.close());
}

/** The folder is readable by its owner alone, and is removed afterwards. */
export async function inScratchFolder<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, ".tutorloop-partial-"));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}
