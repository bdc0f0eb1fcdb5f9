import { expect, test } from "vitest";
import { findClass } from "../../src/classes/classes.ts";
import { readAudit } from "../../src/classes/people/audit.ts";
import type { Switches } from "../../src/server/steering-api.ts";
import { checks, exercises, pages } from "../support/courses.ts";
import { examQuestions, examTopic } from "../support/exams.ts";
import { Marker } from "./marker.ts";
import { Site } from "./site.ts";

const FILES = {
  "course.yaml": "title: Sums\n",
  "1-a.md": pages(2) + checks(1),
  "2-b.md": pages(1) + exercises(2),
  "3-c.md": examTopic("materials: { most: 1 }", pages(2) + examQuestions(1)),
};

async function open(): Promise<{ site: Site; marker: Marker; flip(body: object): Promise<Switches> }> {
  const site = await Site.open(FILES);
  const marker = await Marker.at(site);
  return { site, marker, flip: (body) => marker.post("/steering", { on: true, ...body }) };
}

test("a pin or a pause reaches an open offer, is audited once, and can be turned back", async () => {
  const { site, marker, flip } = await open();
  const pupil = await site.join();
  const offered = async (): Promise<string[]> => (await pupil.reach("offer")).options.map(({ task }) => task).sort();
  expect(await offered()).toEqual(["a/page-1", "a/page-2"]);
  await flip({ switch: "pinned", task: "a/page-2" });
  await flip({ switch: "pinned", task: "a/page-2" });
  expect(await pupil.step()).toMatchObject({ options: [{ task: "a/page-2", probability: 1, reason: "pinned" }] });
  await flip({ switch: "pinned", task: "a/page-2", on: false });
  expect(await offered()).toEqual(["a/page-1", "a/page-2"]);
  await flip({ switch: "paused", task: "a/page-2" });
  expect(await offered()).toEqual(["a/page-1"]);
  await flip({ switch: "paused", task: "a/page-2", on: false });
  expect((await (await site.join()).reach("offer")).options).toHaveLength(2);
  const deeds = (await readAudit(site.store.db, site.classId)).map(({ action }) => action).sort();
  expect(deeds).toEqual(["paused a page", "pinned a page", "resumed a page", "unpinned a page"]);
  await marker.expectRestartsAlike();
});

test("the switches outlive an edit, a snapshot, a replay and a restart, and a copy keeps those of pages", async () => {
  const { site, marker, flip } = await open();
  await flip({ switch: "frozen" });
  await flip({ switch: "inOrder" });
  await flip({ switch: "pinned", task: "c/page-2" });
  const set = await flip({ switch: "paused", task: "a/page-1" });
  await site.publish({ ...FILES, "1-a.md": pages(3) + checks(2) });
  await site.school.withClass(site.classId, (state, trx) => state.replaceSnapshot(trx));
  await site.restart();
  expect(await marker.get("/steering")).toEqual(set);
  expect(await (await site.join()).step()).toMatchObject({ suggested: "a/page-2" });
  await marker.expectRestartsAlike();
  await site.restart();
  expect(await marker.get("/steering")).toEqual(set);
  const { code } = await marker.post<{ code: string }>("/copies", { name: "Next", days: 0, warmStart: false });
  const copy = await site.school.withClass((await findClass(site.store.db, code)).id, ({ steering }) => steering);
  expect([copy.frozen, ...copy.pages.keys()]).toEqual([false, "c/page-2", "a/page-1"]);
});

test("the switch never takes a topic's last page or question, even after an edit", async () => {
  const { site, marker, flip } = await open();
  const refusal = async (path: string, body: object): Promise<string> =>
    (await marker.attempt(path, body)).json().message;
  const pause = (task: string): Promise<string> => refusal("/steering", { switch: "paused", task, on: true });
  await flip({ switch: "paused", task: "a/page-1" });
  await marker.post("/question/pause", { question: "b/exercise-1", paused: true });
  expect(await pause("a/page-2")).toContain("no page left");
  expect(await pause("b/exercise-2")).toContain("no question left");
  expect(await pause("a/nothing")).toContain("no page or exercise");
  expect((await flip({ switch: "paused", task: "b/exercise-1", on: false })).pages).toHaveLength(1);

  await site.publish({ ...FILES, "1-a.md": pages(1) + checks(1) });
  expect((await marker.get<Switches>("/steering")).pages).toMatchObject([{ task: "a/page-1", inForce: false }]);
  expect(await (await site.join()).step()).toMatchObject({ suggested: "a/page-1" });
});

test("a topic's last question is known as such, and can be paused", async () => {
  const { site, marker } = await open();
  const about = (id: string): Promise<object> => marker.get(`/question?question=${id}`);
  expect(await about("a/check-1")).toMatchObject({ last: "question" });
  expect(await about("b/exercise-1")).not.toHaveProperty("last");
  await marker.post("/question/pause", { question: "a/check-1", paused: true });
  expect(await site.school.withClass(site.classId, ({ room }) => room.syllabus.questions.has("a/check-1"))).toBe(false);
});

test("a pin that an exam's limits leave no room for is refused", async () => {
  const { marker, flip } = await open();
  await flip({ switch: "pinned", task: "c/page-2" });
  const reply = await marker.attempt("/steering", { switch: "pinned", task: "c/page-1", on: true });
  expect([reply.statusCode, reply.json().message]).toEqual([400, expect.stringContaining("at most 1")]);
});
