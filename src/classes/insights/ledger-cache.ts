import { setImmediate } from "node:timers/promises";
import { createLedger, LEDGER_VERSION, type Ledger } from "../../insights/ledger.ts";
import { foldEvent, isLedgerEvent, survivorOf } from "../../insights/ledger-fold.ts";
import { readPages } from "../../store/log.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { packTrail, unpackTrail } from "./ledger-bytes.ts";

/** Each slice is a few milliseconds' work, after which learners' requests get their turn. */
const EVENTS_PER_SLICE = 500;
const TRAILS_PER_SLICE = 5;
const EVENTS_PER_SAVE = 2000;

/** A class's ledger, which catches up with the log only when it is read. */
export class LedgerCache {
  readonly #store: Store;
  readonly #classId: string;
  readonly #unsaved = new Set<string>();
  #ledger: Ledger | undefined;
  #savedHead = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, classId: string) {
    this.#store = store;
    this.#classId = classId;
  }

  /** Readers take turns, so that no event is folded twice. */
  read(): Promise<Ledger> {
    const read = this.#queue.then(() => this.#catchUp());
    this.#queue = read.catch(() => {
      this.#ledger = undefined;
    });
    return read;
  }

  async #catchUp(): Promise<Ledger> {
    this.#ledger ??= await this.#load();
    const ledger = this.#ledger;
    for await (const page of readPages(this.#store.db, this.#classId, ledger.head, EVENTS_PER_SLICE)) {
      for (const { number, event } of page) {
        ledger.head = number;
        if (!isLedgerEvent(event)) continue;
        foldEvent(ledger, event, number);
        this.#unsaved.add(survivorOf(ledger, event.learner));
        if (event.type === "merged") this.#unsaved.add(event.duplicate);
      }
      await setImmediate();
    }
    if (ledger.head - this.#savedHead >= EVENTS_PER_SAVE) await this.#save(ledger);
    return ledger;
  }

  #stored(db: Db) {
    return db
      .selectFrom("enrolments")
      .leftJoin("trails", (join) => join.onRef("enrolment_id", "=", "id").on("ledger_version", "=", LEDGER_VERSION))
      .where("class_id", "=", this.#classId);
  }

  async #load(): Promise<Ledger> {
    let ledger = createLedger();
    const rows = await this.#stored(this.#store.db).select(["id", "head", "bytes"]).execute();
    try {
      for (const [index, { id, head, bytes }] of rows.entries()) {
        if (!bytes) continue;
        ledger.trails.set(id, unpackTrail(bytes));
        ledger.head = Math.max(ledger.head, head!);
        if (index % TRAILS_PER_SLICE === 0) await setImmediate();
      }
    } catch {
      // An older Node cannot read what a newer one wrote.
      ledger = createLedger();
    }
    this.#savedHead = ledger.head;
    return ledger;
  }

  async #save({ trails, head }: Ledger): Promise<void> {
    const packed = new Map<string, Buffer>();
    for (const id of this.#unsaved) {
      const trail = trails.get(id);
      if (trail) packed.set(id, packTrail(trail));
      if (packed.size % TRAILS_PER_SLICE === 0) await setImmediate();
    }
    await this.#store.transact(async (trx) => {
      // Meanwhile a learner may have been erased, or another process may have saved a later ledger.
      const enrolled = await this.#stored(trx).select(["id", "head"]).execute();
      if (enrolled.some((row) => (row.head ?? 0) > head)) return;
      for (const { id } of enrolled.filter(({ id }) => packed.has(id))) {
        const content = { ledger_version: LEDGER_VERSION, head, bytes: packed.get(id)! };
        await trx
          .insertInto("trails")
          .values({ enrolment_id: id, ...content })
          .onConflict((conflict) => conflict.column("enrolment_id").doUpdateSet(content))
          .execute();
      }
    });
    this.#unsaved.clear();
    this.#savedHead = head;
  }
}
