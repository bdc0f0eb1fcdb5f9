import { createHash } from "node:crypto";
import { TutorError } from "../error.ts";
import { MIGRATIONS, migrate } from "./migrate.ts";
import { describePostgres, listTables, openPostgres, scanTable, storable } from "./postgres.ts";
import { connectAlone } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

type Row = Record<string, unknown>;

/** Well under PostgreSQL's 65,535 parameters, and little in memory. */
const BATCH = { values: 10_000, bytes: 8 * 2 ** 20 };

/** Copies a folder's data into an empty database, all or nothing. Returns each table's number of rows. */
export async function moveToPostgres(folder: string, url: string): Promise<Record<string, number>> {
  const { caretaker: target, lock } = await openPostgres(url);
  let source: Db | undefined;
  try {
    source = connectAlone(folder);
    // Never committed, so the folder stays as it is, and the release that wrote it can still serve it.
    const from = await source.startTransaction().execute();
    try {
      await migrate(from, MIGRATIONS);
      return await target.transaction().execute(async (to) => {
        await lock(to, [undefined]);
        if ((await listTables(to)).length > 0) {
          throw new TutorError("conflict", `Nothing was moved: ${describePostgres(url)} has tables. Use a new one.`);
        }
        return copyAll(from, to);
      });
    } finally {
      await from.rollback().execute();
    }
  } finally {
    await source?.destroy();
    await target.destroy();
  }
}

async function copyAll(from: Db, to: Db): Promise<Record<string, number>> {
  await migrate(to, MIGRATIONS);
  await to.deleteFrom("migrations").execute();
  const tables = await listTables(to);
  const foreign = (await from.introspection.getTables()).find(({ name }) => !tables.includes(name));
  if (foreign) throw new TutorError("invalid", `Nothing was moved: the table ${foreign.name} is not tutorloop's.`);
  const counts: Record<string, number> = {};
  for (const table of tables as (keyof Tables)[]) {
    try {
      const sent = await tally(copy(from, to, table));
      if ((await tally(scanTable(to, table))).sum !== sent.sum) throw new Error("it reads back differently");
      counts[table] = sent.rows;
    } catch (error) {
      throw new TutorError("invalid", `Nothing was moved. The table ${table} failed: ${(error as Error).message}`);
    }
  }
  return counts;
}

/** Yields each row that it copies. */
async function* copy(from: Db, to: Db, table: keyof Tables): AsyncGenerator<Row> {
  let batch = { rows: [] as Row[], values: 0, bytes: 0 };
  const flush = async (): Promise<void> => {
    if (batch.rows.length > 0) await to.insertInto(table).values(batch.rows).execute();
    batch = { rows: [], values: 0, bytes: 0 };
  };
  for await (const row of from.selectFrom(table).selectAll().stream()) {
    batch.rows.push(row);
    for (const value of Object.values(row)) {
      batch.values++;
      if (typeof value === "string" || Buffer.isBuffer(value)) batch.bytes += value.length;
    }
    if (batch.values >= BATCH.values || batch.bytes >= BATCH.bytes) await flush();
    yield row;
  }
  await flush();
}

/** The sum of the rows' hashes, which is the same in any order. */
async function tally(all: AsyncIterable<Row>): Promise<{ rows: number; sum: bigint }> {
  const total = { rows: 0, sum: 0n };
  for await (const row of all) {
    const values = Object.values(row).map((value) =>
      Buffer.isBuffer(value) ? [value.toString("base64")] : storable(value),
    );
    total.rows++;
    total.sum += BigInt(`0x${createHash("sha256").update(JSON.stringify(values)).digest("hex")}`);
  }
  return total;
}
