import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "node:v8";
import fc from "fast-check";
import type { LightMyRequestResponse } from "fastify";
import { expect, it, onTestFinished } from "vitest";
import { findClass } from "../../src/classes/classes.ts";
import { School } from "../../src/classes/school.ts";
import { modelOfClass } from "../../src/classes/warm-start.ts";
import { lastEventNumber } from "../../src/store/log.ts";
import { openStore } from "../../src/store/store.ts";
import { requestWipe } from "../../src/store/wipe.ts";
import { scheduleOf } from "../../src/teaching/assignments/schedule.ts";
import { onPostgres } from "../support/database.ts";
import { responseTo, SUMS, topicFile } from "./course.ts";
import { type Pupil, Site } from "./site.ts";

const NAME = "Leaving Learner";
const TYPED = "918273645";
const NOTE = "a note that only I wrote";

interface Term {
  site: Site;
  staying: Pupil;
  leaving: Pupil;
  id: string;
  ask(method: "GET" | "POST" | "PUT" | "DELETE", path: string, payload?: object): Promise<LightMyRequestResponse>;
}

const idOf = async (pupil: Pupil): Promise<string> => (await pupil.step()).id.split("-")[0]!;

/** Two learners' work is interleaved in the log, and the last event is the leaving one's. */
async function term(): Promise<Term> {
  const site = await Site.open({ ...SUMS, "03-plums.md": topicFile("Plums") });
  const headers = await site.teacher();
  const staying = await site.join("Staying Learner");
  const leaving = await site.join(NAME);
  for (let turn = 0; turn < 14; turn++) {
    await staying.respond(await staying.step());
    const step = await leaving.step();
    await leaving.respond(step, step.type === "question" && turn % 3 === 0 ? { answer: TYPED } : responseTo(step));
  }
  const id = await idOf(leaving);
  await site.school.withClass(site.classId, async (state, trx) => {
    await state.append(trx, [
      { type: "reported", learner: id, question: "apples/check-0", note: NOTE, at: Date.now() },
    ]);
    await state.replaceSnapshot(trx);
  });
  const ask: Term["ask"] = (method, path, payload) =>
    site.app.inject({ method, url: `/api/teacher/classes/${site.code}${path}`, payload, headers });
  return { site, staying, leaving, id, ask };
}

/** PostgreSQL's files are beyond our reach, so there it searches every row. */
async function foundInFiles(site: Site, texts: string[]): Promise<string[]> {
  const files = onPostgres
    ? [serialize(await site.dump())]
    : readdirSync(site.data).map((name) => readFileSync(join(site.data, name)));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text) || bytes.includes(text, 0, "utf16le")));
}

it("exports all of one learner and nothing of another, to the teacher and to the learner", async () => {
  const { site, staying, leaving, id, ask } = await term();
  const reply = await ask("GET", `/learners/${id}/export`);
  expect(reply.headers["content-disposition"]).toBe(`attachment; filename="learner-${id}.json"`);
  const held = reply.json();
  const stored = await site.store.db.selectFrom("events").select("number").where("learner", "=", id).execute();
  expect(held).toMatchObject({ name: NAME, signedInDevices: 1, progress: { total: 3 }, merged: [] });
  expect(held.events).toHaveLength(stored.length);
  expect(held.events[0]).toMatchObject({ type: "joined", at: expect.stringMatching(/^\d{4}-.*Z$/) });
  for (const own of [`"answer": "${TYPED}"`, NOTE]) expect(reply.body).toContain(own);
  for (const other of ["Staying", await idOf(staying), leaving.token]) expect(reply.body).not.toContain(other);

  const own = (await site.get(`${leaving.base}/export`, leaving.headers)).json();
  expect({ ...own, exportedAt: held.exportedAt }).toEqual(held);
  expect((await site.get(`${leaving.base}/export`, staying.headers)).json().name).toBe("Staying Learner");
});

it("erases a learner down to the bytes, and leaves a classmate's work as it was", async () => {
  const { site, staying, leaving, id, ask } = await term();
  await site.post(`${leaving.base}/keys`, undefined, leaving.headers);
  await ask("GET", `/learners/${id}/export`);
  const traces = [NAME, TYPED, NOTE, id];
  const before = { me: await staying.me(), step: await staying.step() };
  const head = await lastEventNumber(site.store.db, site.classId);
  const model = await modelOfClass(site.store.db, site.classId);
  expect(before.me.progress.completed).toBeGreaterThan(0);
  expect(await foundInFiles(site, traces)).toEqual(traces);

  expect((await ask("DELETE", `/learners/${id}`)).statusCode).toBe(204);
  expect(await foundInFiles(site, traces)).toEqual([]);
  expect({ me: await staying.me(), step: await staying.step() }).toEqual(before);
  expect(await lastEventNumber(site.store.db, site.classId)).toBe(head + 1);
  expect((await site.get(`${leaving.base}/step`, leaving.headers)).statusCode).toBe(401);
  expect((await ask("DELETE", `/learners/${id}`)).statusCode).toBe(404);
  expect((await ask("GET", "/audit")).json().entries).toMatchObject([{ action: "erased a learner", learner: null }]);
  expect(await modelOfClass(site.store.db, site.classId)).not.toEqual(model);

  const remembered = await site.memory();
  await site.store.transact((trx) => trx.deleteFrom("snapshots").execute());
  await site.restart();
  expect(await site.memory()).toEqual(remembered);
  await staying.reach("done");
});

it("never changes a classmate's progress, whoever is erased and however they answered", async () => {
  const turns = fc.array(fc.tuple(fc.nat(2), fc.nat(4)), { minLength: 40, maxLength: 60 });
  const property = fc.asyncProperty(turns, fc.nat(2), async (turns, leaving) => {
    const site = await Site.open(SUMS, () => 1e12);
    const headers = await site.teacher();
    const pupils = [await site.join(), await site.join(), await site.join()];
    for (const [who, luck] of turns) {
      const step = await pupils[who]!.step();
      if (step.type !== "done") await pupils[who]!.respond(step, responseTo(step, luck > 0));
    }
    const id = await idOf(pupils.splice(leaving, 1)[0]!);
    const progress = (): Promise<unknown[]> => Promise.all(pupils.map((pupil) => pupil.me()));
    const before = await progress();
    await site.app.inject({ method: "DELETE", url: `/api/teacher/classes/${site.code}/learners/${id}`, headers });
    expect(await foundInFiles(site, [id])).toEqual([]);
    expect(await progress()).toEqual(before);
  });
  await fc.assert(property, { seed: 8, numRuns: 4, endOnFailure: true });
});

it("makes another server forget an erased learner", async () => {
  const { site, id, ask } = await term();
  const other = new School(await openStore(site.data));
  onTestFinished(() => other.store.close());
  expect(JSON.stringify(await site.memory(other))).toContain(id);
  await ask("DELETE", `/learners/${id}`);
  expect(await foundInFiles(site, [NAME, id])).toEqual([]);
  expect(await site.memory(other)).toEqual(await site.memory());
  expect(JSON.stringify(await site.memory(other))).not.toContain(id);
});

it("exports and erases a merged twin, an extension and a roster's details with the learner", async () => {
  const { site, id, ask } = await term();
  const duplicate = await idOf(await site.join("Second Entry"));
  expect((await ask("POST", `/learners/${id}/merge`, { duplicate })).statusCode).toBe(204);
  await site.store.transact((trx) =>
    trx.updateTable("enrolments").set({ email: "leaving@example.org" }).where("id", "=", id).execute(),
  );
  await assign(site, id);
  const research = (await ask("GET", "/research.jsonl")).body;
  expect(research).toContain('"duplicate"');
  for (const secret of [id, duplicate, "2027-03"]) expect(research).not.toContain(secret);
  const held = (await ask("GET", `/learners/${id}/export`)).json();
  expect(held).toMatchObject({ email: "leaving@example.org", merged: [{ id: duplicate, name: "Second Entry" }] });
  expect(held.events.at(-1)).toMatchObject({ type: "extended", due: "2027-03-30T23:59" });
  expect((await ask("DELETE", `/learners/${id}`)).statusCode).toBe(204);
  expect(await foundInFiles(site, [id, duplicate, "Second Entry", "leaving@", "2027-03-30"])).toEqual([]);
});

it("finishes at the next start a wipe that a crash cut short", async () => {
  const site = await Site.open();
  await site.join(NAME);
  await site.store.transact(async (trx) => {
    await trx.deleteFrom("accounts").execute();
    await requestWipe(trx);
  });
  expect(await foundInFiles(site, [NAME])).toEqual(onPostgres ? [] : [NAME]);
  const next = await openStore(site.data);
  onTestFinished(() => next.close());
  expect(await foundInFiles(site, [NAME])).toEqual([]);
  expect((await site.dump()).pending_wipes).toEqual([]);
});

it("gives researchers fresh pseudonyms, and no names, typed text or clock times", async () => {
  const { staying, id, ask } = await term();
  const read = async (): Promise<{ type: string; learner?: string; step?: string }[]> => {
    const { body } = await ask("GET", "/research.jsonl");
    for (const secret of ["Learner", TYPED, NOTE, id, await idOf(staying)]) expect(body).not.toContain(secret);
    expect(body).not.toMatch(/:\d{12}/);
    return body
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
  const [first, second] = [await read(), await read()];
  const responses = first.filter(({ type }) => type === "responded");
  expect(responses).toHaveLength(28);
  expect(responses).toContainEqual(expect.objectContaining({ day: 0, verdict: "wrong", response: { answer: null } }));
  for (const { learner, step } of responses) expect(step).toMatch(new RegExp(`^${learner}-\\d+$`));
  expect(new Set([...first, ...second].flatMap(({ learner }) => learner ?? [])).size).toBe(4);
});

it("gives researchers the options chosen in gaps, and not what was typed in them", async () => {
  const gaps = "## Check {#a}\n[[1]] and [[2]].\n\nAnswer 1: 4\nAnswer 2:\n- [x] yes\n- [ ] no\n";
  const site = await Site.open({ "course.yaml": "title: Sums\nlanguage: en\n", "01-t.md": gaps });
  const pupil = await site.join(NAME);
  const step = await pupil.reach("question");
  const chosen = step.question.gaps![1]!.options![0]!.id;
  await pupil.respond(step, { answer: [TYPED, chosen] });
  const { body } = await site.get(`/api/teacher/classes/${site.code}/research.jsonl`, await site.teacher());
  expect(body).toContain(`"answer":[null,"${chosen}"]`);
  expect(body).not.toContain(TYPED);
});

function assign(site: Site, learner: string): Promise<void> {
  const stamp = { assignment: "first", at: Date.now() };
  const terms = { title: "Week 1", topics: ["apples"], folders: [], lateCounts: false };
  return site.school.withClass(site.classId, (state, trx) =>
    state.append(trx, [
      { type: "time-zone-set", timeZone: "Europe/Berlin", at: stamp.at },
      { type: "assigned", ...stamp, ...terms, opens: "2027-03-01T08:00", due: "2027-03-22T23:59" },
      { type: "extended", ...stamp, learner, due: "2027-03-30T23:59" },
    ]),
  );
}

it("copies a class with its dates at the same time of day, what it learned, and nobody", async () => {
  const { site, id, ask } = await term();
  await assign(site, id);
  await ask("PUT", "/joining", { open: false });
  const copyOf = async (warmStart?: boolean): Promise<string> => {
    const reply = await ask("POST", "/copies", { name: "Autumn", days: 182, warmStart });
    expect(reply.statusCode, reply.body).toBe(201);
    const { code } = reply.json();
    expect((await site.get(`/api/classes/${code}`)).json()).toMatchObject({ name: "Autumn", openJoining: false });
    return (await findClass(site.store.db, code)).id;
  };
  const copy = await copyOf();
  const { members, room } = await site.school.withClass(copy, (state) => state);
  expect(members.size).toBe(0);
  expect(scheduleOf(room).assignments).toMatchObject([
    { title: "Week 1", lateCounts: false, due: { local: "2027-09-20T23:59", at: Date.parse("2027-09-20T21:59Z") } },
  ]);
  const events = await site.store.db.selectFrom("events").select("json").where("class_id", "=", copy).execute();
  expect(JSON.stringify(events)).not.toContain(id);

  const learned = async (classId: string): Promise<unknown[]> =>
    (await modelOfClass(site.store.db, classId)).weights
      .filter(({ name, mean }) => mean !== 0 && !name.startsWith("needs "))
      .map(({ name, mean }) => [name, mean]);
  expect((await learned(copy)).length).toBeGreaterThan(5);
  expect(await learned(copy)).toEqual(await learned(site.classId));
  expect(await learned(await copyOf(false))).toEqual([]);
  expect((await ask("POST", "/copies", { name: "Autumn", days: 0.5 })).statusCode).toBe(400);
});
