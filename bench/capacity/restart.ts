import { openExistingStore, openStore } from "../../src/store/store.ts";
import { scratchFolder } from "../../test/support/shared-data.ts";
import { algebraCourse } from "../algebra.ts";
import type { Figure } from "../figure.ts";
import { type Caller, flatOut } from "./load.ts";
import { peakMegabytes, serving } from "./meter.ts";
import { simulate } from "./simulated.ts";

const LEARNERS = 300;
const STEPS = 500;

function timeStart(data: string, caller: Caller): Promise<{ readyMs: number; stepMs: number; megabytes: number }> {
  const start = performance.now();
  return serving(data, async (server) => {
    const ready = performance.now();
    await flatOut([server.url], [caller], 1);
    return { readyMs: ready - start, stepMs: performance.now() - ready, megabytes: peakMegabytes(server) };
  });
}

/** A class at the end of a term. Nothing is saved at a shutdown, so this is also the start after a crash. */
export async function measure(): Promise<Figure[]> {
  const data = scratchFolder();
  const cohort = { course: await algebraCourse(), learners: LEARNERS, steps: STEPS };
  const [caller] = await simulate(await openStore(data), cohort);
  const { readyMs, stepMs, megabytes } = await timeStart(data, caller!);

  const store = await openExistingStore(data);
  const { events } = await store.db
    .selectFrom("events")
    .select(({ fn }) => fn.countAll<number>().as("events"))
    .executeTakeFirstOrThrow();
  const parts = await store.db.selectFrom("snapshots").select("bytes").execute();
  await store.transact((trx) => trx.deleteFrom("snapshots").execute());
  await store.close();
  return [
    { what: `ready, with ${LEARNERS} learners and ${events} events`, value: readyMs, unit: "ms", atMost: 2000 },
    { what: "  then their class's first step", value: stepMs, unit: "ms", atMost: 1000 },
    { what: "  the same without a snapshot", value: (await timeStart(data, caller!)).stepMs, unit: "ms" },
    { what: "  the snapshot", value: parts.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6, unit: "MB" },
    { what: "  the server's most resident memory", value: megabytes, unit: "MB" },
  ];
}
