import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { ClassState } from "./class-state.ts";
import { Versions } from "./versions.ts";

/** A store, with the classes that are in use kept in memory. */
export class School {
  readonly store: Store;
  /** The clock of all lessons, in milliseconds since 1970. */
  readonly now: () => number;
  readonly versions: Versions;
  readonly #states = new Map<string, ClassState>();

  constructor(store: Store, now = (): number => Date.now(), versions = new Versions()) {
    this.versions = versions;
    this.store = store;
    this.now = now;
  }

  /**
   * Gives `work` sole use of an up-to-date class. Reading goes through here too: the result is held back until all
   * that it saw is durable. After a failure the class is dropped from memory, and rebuilt from what was committed.
   */
  withClass<T>(id: string, work: (state: ClassState, trx: Db) => T | Promise<T>): Promise<T> {
    return this.store.transact(
      async (trx) => {
        const state = await this.#upToDate(trx, id);
        await state.record(trx, state.handInOverdue(this.now()));
        const result = await work(state, trx);
        await this.#states.get(id)?.saveSnapshotIfDue(trx);
        return result;
      },
      () => this.#states.delete(id),
      id,
    );
  }

  /** Only from within `withClass`. */
  replaceClass(id: string, rebuilt: ClassState): void {
    this.#states.set(id, rebuilt);
  }

  async #upToDate(trx: Db, id: string): Promise<ClassState> {
    const known = this.#states.get(id);
    if (!(await known?.catchUp(trx))) this.#states.set(id, await ClassState.load(trx, id, this.versions));
    return this.#states.get(id)!;
  }
}
