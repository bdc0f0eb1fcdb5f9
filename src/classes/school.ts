import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { ClassState } from "./class-state.ts";
import { Versions } from "./versions.ts";

/** A store, with the classes that are in use kept in memory. */
export class School {
  readonly store: Store;
  readonly versions = new Versions();
  readonly #states = new Map<string, ClassState>();

  constructor(store: Store) {
    this.store = store;
  }

  /**
   * Gives `work` sole use of an up-to-date class. Reading goes through here too: the result is held back until all
   * that it saw is durable. After a failure the class is dropped from memory, and rebuilt from what was committed.
   */
  withClass<T>(id: string, work: (state: ClassState, trx: Db) => T | Promise<T>): Promise<T> {
    return this.store.transact(
      async (trx) => {
        const state = await this.#upToDate(trx, id);
        await state.record(trx, state.handInOverdue(Date.now()));
        const result = await work(state, trx);
        await state.saveSnapshotIfDue(trx);
        return result;
      },
      () => this.#states.delete(id),
    );
  }

  async #upToDate(trx: Db, id: string): Promise<ClassState> {
    const known = this.#states.get(id);
    if (known) await known.catchUp(trx);
    else this.#states.set(id, await ClassState.load(trx, id, this.versions));
    return this.#states.get(id)!;
  }
}
