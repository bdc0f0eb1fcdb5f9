import { expect, test } from "vitest";
import { type ClassRecord, listClasses } from "../../src/classes/classes.ts";
import type { Scenario } from "../../src/classes/demo/scenarios.ts";
import { makeSimulatedClasses } from "../../src/classes/demo/simulated-classes.ts";
import { warmUp } from "../../src/classes/insights/warm-up.ts";
import { researchLines } from "../../src/classes/privacy/research.ts";
import { School } from "../../src/classes/school.ts";
import { modelOfClass } from "../../src/classes/warm-start.ts";
import type { ClassDetail } from "../../src/server/api.ts";
import type { ClassInsights } from "../../src/server/insights-api.ts";
import { readEvents } from "../../src/store/log.ts";
import { deleteSnapshot } from "../../src/store/snapshots.ts";
import { DAY_MS } from "../../src/time.ts";
import { Editor } from "./editor.ts";
import { Site } from "./site.ts";

const sums: Scenario = {
  learners: 8,
  sittingMinutes: 10,
  arrivalDays: 9,
  assignments: [{ title: "First", topics: ["pears", "removed"], opens: 0, due: 14 }],
};

async function make(site: Site, signal = new AbortController().signal): Promise<ClassRecord[]> {
  const made: ClassRecord[] = [];
  for await (const record of makeSimulatedClasses(site.store, signal, { sums })) made.push(record);
  return made;
}

test("a simulated class is made whole and once, is labelled, and is kept apart from people", async () => {
  const site = await Site.open();
  const teacher = await Editor.at(site);
  const [stored, real] = [await site.dump(), await site.memory()];
  expect(await make(site, AbortSignal.timeout(20))).toEqual([]);
  expect(await site.dump()).toEqual(stored);

  const [{ id, code }] = (await make(site)) as [ClassRecord];
  expect(await make(site)).toEqual([]);
  expect((await listClasses(site.store.db)).map(({ simulated }) => simulated)).toEqual([true, false]);
  expect(await site.memory()).toEqual(real);

  const path = `/api/teacher/classes/${code}`;
  const detail = await teacher.ask<ClassDetail>("GET", path);
  expect(detail).toMatchObject({ simulated: true, name: "Simulated class: Sums" });
  expect(detail.learners.filter(({ name }) => /^Simulated learner \d$/.test(name))).toHaveLength(8);
  expect(detail.learners.some(({ completed }) => completed > 0)).toBe(true);
  const { topics, ...second } = detail.learners[1]!;
  expect((await teacher.ask<ClassDetail>("GET", `${path}?learner=${second.id}`)).learners).toEqual([
    { ...second, topics },
  ]);
  expect((await teacher.ask<ClassDetail>("GET", `${path}?brief=true`)).learners[1]).toEqual({ ...second, topics: [] });
  const { wrongAnswers } = await teacher.ask<ClassInsights>("GET", `${path}/insights/class`);
  expect(wrongAnswers).not.toEqual([]);
  for (const { given, key } of wrongAnswers) expect([0.5, 2, 10]).toContain(Number(given[0]) / Number(key[0]));
  expect((await warmUp(new School(site.store))).map(({ id }) => id)).toContain(id);
  expect(await warmUp(new School(site.store, () => Date.now() + 15 * DAY_MS))).toEqual([]);
  const times: number[] = [];
  for await (const { event } of readEvents(site.store.db, id)) times.push(event.at);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1)).toBeLessThan(Date.now());
  for await (const lines of researchLines(site.store.db, (await listClasses(site.store.db, { code }))[0]!))
    for (const line of lines.match(/.+/g) ?? []) expect(JSON.parse(line).simulated).toBe(true);
  const model = await modelOfClass(site.store.db, id);
  expect(model.learners).toBe("simulated");

  const refusals = [
    await site.post(`/api/classes/${code}/learners`, { name: "Learner" }),
    await teacher.send("PUT", `${path}/joining`, { open: true }),
    await teacher.send("POST", `${path}/learners/${detail.learners[0]!.id}/link`, {}),
    await teacher.send("POST", `${path}/copies`, { name: "Next", days: 0, warmStart: true }),
    await teacher.send("POST", "/api/teacher/classes", { course: "sums", warmStart: code }),
  ];
  for (const reply of refusals) expect(reply.json().message).toContain("learners are simulated");

  site.classId = id;
  const fromSnapshot = await site.memory();
  await site.store.transact((trx) => deleteSnapshot(trx, id));
  expect(await site.memory(new School(site.store))).toEqual(fromSnapshot);
});
