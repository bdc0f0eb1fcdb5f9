import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { TutorError } from "../../src/error.ts";
import { MIGRATIONS, type Migration, migrate } from "../../src/store/migrate.ts";
import { clearShelves, Shelf } from "../../src/store/shelf.ts";
import { openStore } from "../../src/store/store.ts";
import { freshPlace } from "../support/database.ts";
import { add, ids, open } from "./open.ts";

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
  const place = await freshPlace();
  await (await open(place)).transact((trx) => migrate(trx, [...MIGRATIONS, async () => {}]));
  await expect(openStore(place)).rejects.toThrow(/newer tutorloop/);
});

test("text comes back as it went in, and sorts by code point whatever the database's locale", async () => {
  const store = await open(await freshPlace("template template0 locale_provider icu icu_locale 'en'"));
  const names = fc.sample(fc.string({ unit: "grapheme", maxLength: 6 }), { seed: 1, numRuns: 200 });
  const distinct = [...new Set([...names, "a", "B", "b", "a-c", "ab", "\\", "'", "$1"])];
  await store.transact((trx) => Promise.all(distinct.map((name) => add(trx, name))));
  expect(await ids(store.db)).toEqual(distinct.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))));
});

test("a NUL, an empty list and a number beyond 32 bits are no fault", async () => {
  const { db, transact } = await open();
  await transact((trx) => add(trx, "a\0b"));
  const courses = db.selectFrom("courses").select((row) => row.fn.countAll().as("count"));
  expect(await courses.where("id", "=", "a\0b").execute()).toEqual([{ count: 1 }]);
  expect(await courses.where("id", "in", []).execute()).toEqual([{ count: 0 }]);
  expect(await courses.where("id", "not in", []).execute()).toEqual([{ count: 1 }]);
  const row = { key_hash: "a", count: 2 ** 40, expires_at: Number.MAX_SAFE_INTEGER };
  await transact((trx) => trx.insertInto("tries").values(row).execute());
  expect(await db.selectFrom("tries").selectAll().execute()).toEqual([row]);
});

test("a shelf gives back what is larger than a chunk, and deletes it once its time is up", async () => {
  const store = await open();
  const shelf = new Shelf<string>(store, "box", { atOnce: 2, keptMs: 1000 });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const large = randomBytes(1_200_000);
  await shelf.put("a", "owner", "first");
  await shelf.attach("a", "large", large);
  expect(large.equals((await shelf.attached<Buffer>("a", "large"))!)).toBe(true);
  const found = (await shelf.find("a"))!;
  expect([await shelf.replace(found, "second"), await shelf.replace(found, "stale")]).toEqual([true, false]);
  await clearShelves(store);
  expect(await shelf.find("a")).toMatchObject({ value: "second" });
  vi.advanceTimersByTime(1000);
  await clearShelves(store);
  expect(await store.db.selectFrom("held_chunks").select("name").execute()).toEqual([]);
});
