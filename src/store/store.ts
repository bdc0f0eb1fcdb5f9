import { TutorError } from "../error.ts";
import { type Connections, isPostgresUrl } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import { MIGRATIONS, migrate } from "./migrate.ts";
import { describePostgres, listTables, openPostgres } from "./postgres.ts";
import { checkHasData, openMemory, openSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";
import { wipeIfDue } from "./wipe.ts";

export interface Store {
  /** For reading. It has its own connection, and so sees only what is committed. */
  db: Db;
  transact: GroupCommit["run"];
  /** Clears from the files what `requestWipe` has asked for. False if another program kept them in use. */
  wipe(): Promise<boolean>;
  isWipeSlow: Connections["isWipeSlow"];
  close(): Promise<void>;
}

/** Opens a folder or a PostgreSQL URL, making or migrating its tables as needed. Several processes may do so at once. */
export async function openStore(place: string): Promise<Store> {
  return start(isPostgresUrl(place) ? await openPostgres(place) : openSqlite(place));
}

/** Gone when it is closed. It has one connection, so a read waits for the transaction that is under way. */
export const openMemoryStore = (): Promise<Store> => start(openMemory());

export async function openExistingStore(place: string): Promise<Store> {
  if (!isPostgresUrl(place)) {
    checkHasData(place);
    return openStore(place);
  }
  const connections = await openPostgres(place);
  if ((await listTables(connections.caretaker)).includes("migrations")) return start(connections);
  await connections.caretaker.destroy();
  throw new TutorError("not-found", `There is no tutorloop data in ${describePostgres(place)}. Check the URL.`);
}

async function start(connections: Connections): Promise<Store> {
  const { reader, writers, caretaker, lock } = connections;
  const lanes = writers.map((writer) => new GroupCommit(writer, lock));
  const store: Store = {
    db: reader,
    // Work on one key keeps to one lane, and so to its order.
    transact: (work, forget, key) => lanes[laneOf(key ?? "") % lanes.length]!.run(work, forget, key),
    wipe: () => wipeIfDue(connections),
    isWipeSlow: connections.isWipeSlow,
    async close() {
      await Promise.all(lanes.map((lane) => lane.close()));
      await Promise.all([reader.destroy(), caretaker.destroy()]);
    },
  };
  try {
    await caretaker.transaction().execute(async (trx) => {
      await lock(trx, [undefined]);
      await migrate(trx, MIGRATIONS);
    });
    // Kysely never closes a connection that it has not used.
    await reader.selectFrom("migrations").selectAll().execute();
    await store.wipe();
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

function laneOf(key: string): number {
  let sum = 0;
  for (let index = 0; index < key.length; index++) sum += key.charCodeAt(index);
  return sum;
}
