import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { TutorError } from "../../error.ts";
import { isPostgresUrl } from "../database.ts";
import { checkNotNewer, MIGRATIONS, migrate } from "../migrate.ts";
import { describePostgres, listTables, openPostgres, scanTable } from "../postgres.ts";
import { checkHasData, connectToSqlite, databaseFile } from "../sqlite.ts";
import type { Db, Tables } from "../tables.ts";
import { type Contents, inScratchFolder, inspect, pack, putInPlace } from "./archive.ts";

/** Writes the data as it was at one moment. Servers carry on meanwhile, and the data is neither changed nor migrated. */
export async function backUp(place: string, file: string): Promise<Contents> {
  if (existsSync(file)) throw new TutorError("conflict", `${file} already exists. Give the backup a new name.`);
  if (!existsSync(dirname(file)))
    throw new TutorError("not-found", `There is no folder ${dirname(file)}. Make it first.`);
  return inScratchFolder(dirname(file), async (folder) => {
    const [copy, archive] = [databaseFile(folder), join(folder, "archive")];
    await (isPostgresUrl(place) ? copyPostgres : copySqlite)(place, copy);
    const contents = await inspect(copy);
    await pack(copy, archive);
    await putInPlace(archive, file);
    return contents;
  }).catch((error: Error) => {
    throw new TutorError("invalid", `No backup was made: ${error.message}`);
  });
}

/** Unlike a copy of the file, this leaves out free pages, and so deleted rows. */
async function copySqlite(folder: string, copy: string): Promise<void> {
  checkHasData(folder);
  const db = connectToSqlite(databaseFile(folder));
  await sql`vacuum into ${copy}`.execute(db).finally(() => db.destroy());
}

async function copyPostgres(url: string, copy: string): Promise<void> {
  const { reader } = await openPostgres(url);
  const target = connectToSqlite(copy);
  try {
    if (!(await listTables(reader)).includes("migrations")) {
      throw new TutorError("not-found", `There is no tutorloop data in ${describePostgres(url)}. Check the URL.`);
    }
    const snapshot = reader.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
    await snapshot.execute((from) => target.transaction().execute((to) => copyTables(from, to)));
  } finally {
    await target.destroy();
    await reader.destroy();
  }
}

async function copyTables(from: Db, to: Db): Promise<void> {
  const { length: applied } = await from.selectFrom("migrations").select("number").execute();
  checkNotNewer(applied, MIGRATIONS);
  await migrate(to, MIGRATIONS.slice(0, applied));
  await to.deleteFrom("migrations").execute();
  await sql`pragma defer_foreign_keys = on`.execute(to);
  for (const { name } of await to.introspection.getTables()) {
    const table = to.insertInto(name as keyof Tables);
    for await (const row of scanTable(from, name)) await table.values(row).execute();
  }
}
