import { deserialize, serialize } from "node:v8";
import type { Store } from "./store.ts";
import type { Db } from "./tables.ts";

/** Each is written in a transaction of its own, so that a large upload keeps no learner waiting. */
const CHUNK_BYTES = 512 * 1024;
const LOCK = "shelf";

export interface ShelfLimits {
  atOnce: number;
  eachOwner?: number;
  keptMs: number;
}

export interface Held<Value> {
  id: string;
  owner: string;
  revision: number;
  value: Value;
}

/** Holds a few things of one kind for a while, where every server finds them. The oldest give way to the new. */
export class Shelf<Value> {
  readonly #store: Store;
  readonly #kind: string;
  readonly #limits: ShelfLimits;

  constructor(store: Store, kind: string, limits: ShelfLimits) {
    this.#store = store;
    this.#kind = kind;
    this.#limits = limits;
  }

  put(id: string, owner: string, value: Value): Promise<void> {
    const { atOnce, eachOwner = atOnce, keptMs } = this.#limits;
    const row = { id, kind: this.#kind, owner, revision: 0, expires_at: Date.now() + keptMs, bytes: serialize(value) };
    return this.#change(async (trx) => {
      const others = await this.#all(trx).select(["id", "owner", "number"]).orderBy("number", "desc").execute();
      const surplus = others.filter((other) => other.owner === owner).slice(eachOwner - 1);
      surplus.push(...others.filter((other) => !surplus.includes(other)).slice(atOnce - 1));
      for (const other of surplus) await trx.deleteFrom("held").where("id", "=", other.id).execute();
      await trx
        .insertInto("held")
        .values({ ...row, number: (others[0]?.number ?? 0) + 1 })
        .execute();
    });
  }

  async find(id: string): Promise<Held<Value> | undefined> {
    const row = await this.#all(this.#store.db).selectAll().where("id", "=", id).executeTakeFirst();
    return row && { id, owner: row.owner, revision: row.revision, value: deserialize(row.bytes) };
  }

  /** False if it has changed or gone since it was found. */
  replace({ id, revision }: Pick<Held<Value>, "id" | "revision">, value: Value): Promise<boolean> {
    const next = { revision: revision + 1, bytes: serialize(value) };
    return this.#change(async (trx) => {
      const unchanged = trx.updateTable("held").where((row) => row.and({ id, revision }));
      return (await unchanged.set(next).executeTakeFirstOrThrow()).numUpdatedRows > 0;
    });
  }

  async renew(id: string): Promise<void> {
    const expires_at = Date.now() + this.#limits.keptMs;
    await this.#change((trx) => trx.updateTable("held").set({ expires_at }).where("id", "=", id).execute());
  }

  async drop(id: string): Promise<void> {
    await this.#change((trx) => trx.deleteFrom("held").where("id", "=", id).execute());
  }

  /** For what is large and never changes. It is whole only once this resolves, so tell nobody of it before. */
  async attach(id: string, name: string, value: unknown): Promise<void> {
    const all = serialize(value);
    for (let number = 0; number * CHUNK_BYTES < all.length; number++) {
      const bytes = all.subarray(number * CHUNK_BYTES, (number + 1) * CHUNK_BYTES);
      await this.#change(async (trx) => {
        if (!(await this.#all(trx).select("id").where("id", "=", id).executeTakeFirst())) return;
        await trx.insertInto("held_chunks").values({ held_id: id, name, number, bytes }).execute();
      });
    }
  }

  async detach(id: string, name: string): Promise<void> {
    await this.#change((trx) =>
      trx
        .deleteFrom("held_chunks")
        .where((row) => row.and({ held_id: id, name }))
        .execute(),
    );
  }

  async attached<Attachment>(id: string, name: string): Promise<Attachment | undefined> {
    const chunks = this.#store.db.selectFrom("held_chunks").where((row) => row.and({ held_id: id, name }));
    const read: Buffer[] = [];
    for (const { number } of await chunks.select("number").orderBy("number").execute()) {
      const chunk = await chunks.select("bytes").where("number", "=", number).executeTakeFirst();
      if (!chunk) return undefined;
      read.push(chunk.bytes);
    }
    return read.length > 0 ? deserialize(Buffer.concat(read)) : undefined;
  }

  #all(db: Db) {
    return db.selectFrom("held").where("kind", "=", this.#kind).where("expires_at", ">", Date.now());
  }

  #change<T>(work: (trx: Db) => Promise<T>): Promise<T> {
    return this.#store.transact(work, undefined, LOCK);
  }
}

/** Every server may do this: it deletes only what none can find any more. */
export async function clearShelves(store: Store): Promise<void> {
  const clear = (trx: Db) => trx.deleteFrom("held").where("expires_at", "<=", Date.now()).execute();
  await store.transact(clear, undefined, LOCK);
}
