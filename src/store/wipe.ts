import { randomUUID } from "node:crypto";
import type { Connections } from "./database.ts";
import type { Db } from "./tables.ts";

/** Call it in the transaction that deletes. If the process dies before `wipeIfDue`, the next to open the store wipes. */
export async function requestWipe(trx: Db): Promise<void> {
  await trx.insertInto("pending_wipes").values({ id: randomUUID() }).execute();
}

/** Call it outside any transaction. False if a wipe is still due. */
export async function wipeIfDue({ caretaker, wipeDeleted }: Connections): Promise<boolean> {
  const due = (await caretaker.selectFrom("pending_wipes").select("id").execute()).map(({ id }) => id);
  if (due.length === 0) return true;
  if (!(await wipeDeleted())) return false;
  await caretaker.deleteFrom("pending_wipes").where("id", "in", due).execute();
  return true;
}
