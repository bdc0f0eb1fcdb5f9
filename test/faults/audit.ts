import { isDeepStrictEqual } from "node:util";
import { ClassState } from "../../src/classes/class-state.ts";
import { findClass } from "../../src/classes/classes.ts";
import { type Gradebook, readGradebook } from "../../src/classes/gradebook.ts";
import { Versions } from "../../src/classes/versions.ts";
import { readEvents } from "../../src/store/log.ts";
import { openStore } from "../../src/store/store.ts";
import type { Db } from "../../src/store/tables.ts";
import { getOrCreate } from "../../src/teaching/collections.ts";
import type { Responded } from "../../src/teaching/events.ts";
import { Corrections } from "../../src/teaching/marks/corrections.ts";
import { clientOf } from "./client.ts";
import type { Receipt } from "./crowd.ts";
import type { Rig } from "./rig.ts";

/** What is wrong, if anything. It keeps no connection open, which would spare a restarted server its recovery. */
export async function audit(rig: Rig, receipts: Map<string, Receipt>): Promise<string[]> {
  const { db, close } = await openStore(rig.data);
  try {
    const { id } = await findClass(db, rig.code);
    const problems = await checkLog(db, id, receipts);
    // A log with holes may not replay at all.
    return problems.length > 0 ? problems : await checkReplay(db, id, rig);
  } finally {
    await close();
  }
}

async function checkLog(db: Db, classId: string, receipts: Map<string, Receipt>): Promise<string[]> {
  const problems: string[] = [];
  const stored = new Map<string, Responded[]>();
  const issued = new Set<string>();
  let last = 0;
  for await (const { number, event } of readEvents(db, classId)) {
    if (number !== last + 1) problems.push(`Event ${last + 1} is missing.`);
    last = number;
    if (event.type === "responded") getOrCreate(stored, event.step, () => []).push(event);
    if (event.type === "issued") issued.add(event.step);
  }
  for (const [step, { response, reply }] of receipts) {
    const copies = stored.get(step) ?? [];
    if (copies.length !== 1) problems.push(`The response to ${step} is stored ${copies.length} times.`);
    else if (!isDeepStrictEqual([copies[0]!.response, copies[0]!.verdict], [response, reply.verdict]))
      problems.push(`The response to ${step} is not as it was acknowledged.`);
    if (!issued.has(reply.next.id)) problems.push(`Step ${reply.next.id} was shown, but is not stored.`);
  }
  // Learners try until they are answered, so this cannot be a reply that was merely lost.
  for (const step of stored.keys()) if (!receipts.has(step)) problems.push(`Nobody sent the response to ${step}.`);
  return problems;
}

/** From the first event, with no snapshot, against what each live server tells the teacher. */
async function checkReplay(db: Db, classId: string, { servers, teacher, code }: Rig): Promise<string[]> {
  const replayed = await ClassState.beforeReplay(db, classId, new Versions(), new Corrections());
  await replayed.catchUp(db);
  const expected: Gradebook = JSON.parse(JSON.stringify(await readGradebook(db, classId, replayed)));
  const problems: string[] = [];
  for (const { url } of servers) {
    const live = await clientOf(url, teacher)<Gradebook>("GET", `/teacher/classes/${code}`);
    for (const [index, row] of expected.learners.entries()) {
      if (!isDeepStrictEqual(live.learners[index], row)) problems.push(`A replay gives ${row.id} other credit.`);
    }
  }
  return problems;
}
