import { afterAll, beforeAll, expect, test } from "vitest";
import { openStore } from "../../src/store/store.ts";
import type { Db } from "../../src/store/tables.ts";
import { scratchFolder } from "../support/shared-data.ts";
import { audit } from "./audit.ts";
import { Crowd } from "./crowd.ts";
import { inflict, kill, limitFileSize } from "./faults.ts";
import { Rig } from "./rig.ts";

let rig: Rig;
let crowd: Crowd;

beforeAll(async () => {
  rig = await Rig.open(scratchFolder(), 1);
  crowd = new Crowd(rig);
});
afterAll(() => rig.close());

test.each([
  ["a disk that takes no more", limitFileSize, 4],
  ["SIGKILL", kill, 3],
])("no response is lost or doubled by %s", { timeout: 180_000 }, async (_name, fault, rounds) => {
  const { problems, retried } = await inflict(fault, rounds, rig, crowd);
  expect(problems).toEqual([]);
  expect(retried).toBeGreaterThan(0);
});

test("the audit finds other credit, and a changed, doubled or lost response", async () => {
  await crowd.workThrough(() => crowd.progress(200));
  const store = await openStore(rig.data);
  const rows = await store.db.selectFrom("events").selectAll().orderBy("number").execute();
  const after = async (damage: (trx: Db) => { execute(): Promise<unknown> }): Promise<string[]> => {
    await store.transact((trx) => damage(trx).execute());
    return audit(rig, crowd.receipts);
  };
  const rewrite = ({ number, json }: (typeof rows)[number], change: object): Promise<string[]> =>
    after((trx) =>
      trx
        .updateTable("events")
        .set({ json: JSON.stringify({ ...JSON.parse(json), ...change }) })
        .where("number", "=", number),
    );
  const credit = rows.findLast(({ type }) => type === "completed")!;
  expect(await rewrite(credit, { type: "unskipped" })).toEqual([`A replay gives ${credit.learner} other credit.`]);

  const [answer, other] = rows.filter(({ type }) => type === "responded") as [typeof credit, typeof credit];
  const about = `The response to ${answer.step}`;
  expect(await rewrite(answer, { response: { answer: "x" } })).toEqual([`${about} is not as it was acknowledged.`]);
  expect(await rewrite(other, { step: answer.step })).toContain(`${about} is stored 2 times.`);
  const lose = (trx: Db) => trx.deleteFrom("events").where("number", "in", [answer.number, other.number]);
  expect(await after(lose)).toContain(`${about} is stored 0 times.`);
  await store.close();
});
