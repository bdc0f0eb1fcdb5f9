import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { TutorError } from "../../src/error.ts";
import { MIGRATIONS, type Migration, migrate } from "../../src/store/migrate.ts";
import { openStore, type Store } from "../../src/store/store.ts";
import type { Db } from "../../src/store/tables.ts";
import { scratchFolder } from "../support/shared-data.ts";

async function open(folder = scratchFolder()): Promise<Store> {
  const store = await openStore(folder);
  onTestFinished(store.close);
  return store;
}

const add = (trx: Db, id: string) =>
  trx.insertInto("courses").values({ id, title: id, version_id: id, master: "folder" }).execute();
const ids = async (db: Db) => (await db.selectFrom("courses").select("id").orderBy("id").execute()).map(({ id }) => id);

test("commits wait for the disk", async () => {
  const query = sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`;
  const { rows } = await (await open()).transact((trx) => query.execute(trx));
  expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
});

test("jobs that arrive together share a commit, which no reader sees early", async () => {
  const store = await open();
  const [, seen] = await Promise.all([
    store.transact((trx) => add(trx, "a")),
    store.transact(async (trx) => ({ inside: await ids(trx), outside: await ids(store.db) })),
  ]);
  expect(seen).toEqual({ inside: ["a"], outside: [] });
  expect(await ids(store.db)).toEqual(["a"]);
});

test.each([
  [new Error("fault"), 1],
  [new TutorError("invalid", "refusal"), 0],
])("a job that throws %s is undone, and its neighbours are kept", async (error, forgets) => {
  const store = await open();
  const forget = vi.fn();
  const outcomes = await Promise.allSettled([
    store.transact((trx) => add(trx, "a"), forget),
    store.transact((trx) => add(trx, "b").then(() => Promise.reject(error)), forget),
    store.transact((trx) => add(trx, "c"), forget),
  ]);
  expect(outcomes).toMatchObject([{ status: "fulfilled" }, { reason: error }, { status: "fulfilled" }]);
  expect(await ids(store.db)).toEqual(["a", "c"]);
  expect(forget).toHaveBeenCalledTimes(forgets);
});

test("when the database is full, nothing that was lost is acknowledged, and later jobs work", async () => {
  const store = await open();
  await store.transact((trx) => sql`pragma max_page_count = 100`.execute(trx));
  const names = ["a", "b".repeat(1_000_000), "c"];
  const outcomes = await Promise.allSettled(names.map((name) => store.transact((trx) => add(trx, name))));
  expect(outcomes[1]).toMatchObject({ reason: { code: "SQLITE_FULL" } });
  const acknowledged = names.filter((_, index) => outcomes[index]!.status === "fulfilled");
  await store.transact((trx) => add(trx, "d"));
  expect(await ids(store.db)).toEqual([...acknowledged, "d"]);
});

test("a migration that fails half way leaves nothing", async () => {
  const store = await open();
  const before = await store.db.introspection.getTables();
  const broken: Migration = async (trx) => {
    await trx.schema.createTable("half").addColumn("id", "text").execute();
    throw new Error("half way");
  };
  await expect(store.transact((trx) => migrate(trx, [...MIGRATIONS, broken]))).rejects.toThrow("half way");
  expect(await store.db.introspection.getTables()).toEqual(before);
});

test("data from a newer release is refused", async () => {
  const folder = scratchFolder();
  await (await open(folder)).transact((trx) => migrate(trx, [...MIGRATIONS, async () => {}]));
  await expect(openStore(folder)).rejects.toThrow(/newer tutorloop/);
});

test("a file that is not a database is named", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "tutorloop.db"), "Some other file, long enough to have a header.");
  await expect(openStore(folder)).rejects.toThrow(/Cannot open .*tutorloop\.db: file is not a database/);
});
