import fc from "fast-check";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { DatabaseUnavailable } from "../../src/store/database.ts";
import { MIGRATIONS } from "../../src/store/migrate.ts";
import { openExistingStore, openStore, type Store } from "../../src/store/store.ts";
import type { Db } from "../../src/store/tables.ts";
import { add, ids, open } from "../store/open.ts";
import { freshPlace } from "../support/database.ts";
import { runSql } from "../support/postgres.ts";

async function twoStores(): Promise<[Store, Store]> {
  const url = await freshPlace();
  return Promise.all([open(url), open(url)]);
}

test("two servers that start at once migrate once", async () => {
  const [{ db }] = await twoStores();
  expect(await db.selectFrom("migrations").selectAll().execute()).toHaveLength(MIGRATIONS.length);
});

test.each([
  ["off", "on"],
  ["remote_apply", "remote_apply"],
])("with synchronous_commit %s as the default, commits use %s", async (given, used) => {
  const url = await freshPlace();
  const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
  await runSql(url, `${alter} synchronous_commit = ${given}; ${alter} default_transaction_isolation = serializable`);
  const query = sql`select current_setting('synchronous_commit') as sync, current_setting('transaction_isolation') as level`;
  const { rows } = await (await open(url)).transact((trx) => query.execute(trx));
  expect(rows).toEqual([{ sync: used, level: "read committed" }]);
});

test("whatever keys two servers work on, in whatever order, no update is lost and none deadlocks", async () => {
  const stores = await twoStores();
  const keys = ["a", "b", "e", "i", "m"];
  const rows = keys.map((key_hash) => ({ key_hash, count: 0, expires_at: 0 }));
  await stores[0].transact((trx) => trx.insertInto("tries").values(rows).execute());
  const raise = async (trx: Db, key: string): Promise<void> => {
    const { count } = await trx
      .selectFrom("tries")
      .select("count")
      .where("key_hash", "=", key)
      .executeTakeFirstOrThrow();
    await trx
      .updateTable("tries")
      .set({ count: count + 1 })
      .where("key_hash", "=", key)
      .execute();
  };
  const job = fc.record({ server: fc.nat(1), row: fc.constantFrom(...rows), isGlobal: fc.nat(9).map((n) => n === 5) });
  const property = fc.asyncProperty(fc.array(job, { minLength: 20, maxLength: 40 }), async (jobs) => {
    for (const { row } of jobs) row.count++;
    await Promise.all(
      jobs.map(({ server, row: { key_hash }, isGlobal }) =>
        stores[server]!.transact((trx) => raise(trx, key_hash), undefined, isGlobal ? undefined : key_hash),
      ),
    );
    expect(await stores[1].db.selectFrom("tries").selectAll().orderBy("key_hash").execute()).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});

test("work on one class does not hold up another's", async () => {
  const [one, two] = await twoStores();
  await one.transact(() => two.transact((trx) => add(trx, "b"), undefined, "b"), undefined, "a");
  expect(await ids(one.db)).toEqual(["b"]);
});

test("a lost connection fails the work in hand, and the next gets a new one", async () => {
  const url = await freshPlace();
  const store = await open(url);
  const cutOff = `select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and application_name = 'tutorloop'`;
  await expect(store.transact((trx) => add(trx, "a").then(() => runSql(url, cutOff)))).rejects.toThrow(
    DatabaseUnavailable,
  );
  await store.transact((trx) => add(trx, "b"));
  expect(await ids(store.db)).toEqual(["b"]);
});

test("an error does not quote the row", async () => {
  const store = await open();
  const error = await store.transact((trx) => add(trx, "private").then(() => add(trx, "private"))).catch((e) => e);
  expect(error.code).toBe("23505");
  expect(JSON.stringify(error)).not.toContain("private");
});

test("a database that cannot be used is named, without its password", async () => {
  const url = new URL(await freshPlace("template template0 encoding 'LATIN1'"));
  url.password = "secret";
  const refusals = {
    [url.href]: /127\.0\.0\.1:\d+\/test_\w+: its encoding is LATIN1/,
    [new URL("absent", url).href]: /database "absent" does not exist/,
    "postgres://user:secret/more@127.0.0.1/name": /^Cannot open the PostgreSQL database: Invalid URL/,
  };
  for (const [place, cause] of Object.entries(refusals)) {
    const { message } = await openStore(place).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain("secret");
  }
  await expect(openExistingStore(await freshPlace())).rejects.toThrow(/no tutorloop data in the PostgreSQL database/);
});
