import { sha256 } from "./files.ts";
import type { Store } from "./store.ts";
import type { Db, Tables } from "./tables.ts";

// Counts that all servers share, so that each further server does not give a guesser more guesses.

const LOCK = "tries";

/** Counts one more try in the key's window, which begins with its first. */
export function countTry(store: Store, key: string, windowMs: number): Promise<Omit<Tables["tries"], "key_hash">> {
  const count = async (trx: Db) => {
    await deleteExpired(trx);
    return trx
      .insertInto("tries")
      .values({ key_hash: sha256(key), count: 1, expires_at: Date.now() + windowMs })
      .onConflict((conflict) =>
        conflict.column("key_hash").doUpdateSet((row) => ({ count: row("tries.count", "+", 1) })),
      )
      .returning(["count", "expires_at"])
      .executeTakeFirstOrThrow();
  };
  return store.transact(count, undefined, LOCK);
}

export async function refundTry(store: Store, key: string): Promise<void> {
  const refund = (trx: Db) =>
    trx
      .updateTable("tries")
      .set((row) => ({ count: row("count", "-", 1) }))
      .where("key_hash", "=", sha256(key))
      .where("count", ">", 0)
      .execute();
  await store.transact(refund, undefined, LOCK);
}

export const clearTries = (store: Store): Promise<void> => store.transact(deleteExpired, undefined, LOCK);

async function deleteExpired(trx: Db): Promise<void> {
  await trx.deleteFrom("tries").where("expires_at", "<=", Date.now()).execute();
}
