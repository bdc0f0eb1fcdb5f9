import { onTestFinished } from "vitest";
import { openStore, type Store } from "../../src/store/store.ts";
import type { Db } from "../../src/store/tables.ts";
import { freshPlace } from "../support/database.ts";

export async function open(place?: string): Promise<Store> {
  const store = await openStore(place ?? (await freshPlace()));
  onTestFinished(store.close);
  return store;
}

export const add = (trx: Db, id: string) =>
  trx.insertInto("courses").values({ id, title: id, version_id: id, master: "folder" }).execute();
export const ids = async (db: Db) =>
  (await db.selectFrom("courses").select("id").orderBy("id").execute()).map(({ id }) => id);
