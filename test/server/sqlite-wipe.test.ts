import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { LONGEST_WAIT_MS, LULL_MS } from "../../src/server/housekeeping.ts";
import { QUICK_WIPE_BYTES } from "../../src/store/sqlite.ts";
import { Site } from "./site.ts";

test("a large file is wiped of an erased learner at the first lull, or else within a day", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const site = await Site.open();
  const headers = await site.teacher();
  const ballast = sql.raw(`create table ballast as select zeroblob(${QUICK_WIPE_BYTES})`);
  await site.store.transact((trx) => ballast.execute(trx));
  const inFiles = (name: string): boolean =>
    readdirSync(site.data).some((file) => readFileSync(join(site.data, file)).includes(name));
  async function erase(name: string): Promise<void> {
    const leaving = await site.join(name);
    const url = `/api/teacher/classes/${site.code}/learners/${(await leaving.step()).id.split("-")[0]}`;
    expect((await site.app.inject({ method: "DELETE", url, headers })).statusCode).toBe(204);
    expect(JSON.stringify({ ...(await site.dump()), ballast: [] })).not.toContain(name);
  }
  async function pass(ms: number, isBusy: boolean): Promise<void> {
    for (let left = ms; left > 0; left -= LULL_MS) {
      if (isBusy) await site.get(`/api/classes/${site.code}/step`);
      vi.advanceTimersByTime(LULL_MS);
      await setImmediate();
    }
  }

  await erase("First Leaver");
  await pass(3 * LULL_MS, true);
  expect(inFiles("First Leaver")).toBe(true);
  await pass(LULL_MS, false);
  expect(inFiles("First Leaver")).toBe(false);

  await erase("Second Leaver");
  await pass(LONGEST_WAIT_MS, true);
  expect(inFiles("Second Leaver")).toBe(false);
});
