import { expect, test, vi } from "vitest";
import { School } from "../../src/classes/school.ts";
import { issueSetupToken } from "../../src/classes/teachers.ts";
import type { Step } from "../../src/server/api.ts";
import type { Draft, ImportState, Trial } from "../../src/server/editing-api.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { MOODLE_BANK } from "../server/banks.ts";
import { responseTo } from "../server/course.ts";
import { Editor } from "../server/editor.ts";
import { Pupil, Site, TEACHER } from "../server/site.ts";
import { colleague } from "../server/staff.ts";

async function twoServers(): Promise<[Site, Site]> {
  const site = await Site.open();
  return [site, await Site.at(site.data, site.code)];
}

async function twoEditors(): Promise<[Editor, Editor]> {
  const [one, two] = await twoServers();
  const { headers } = await colleague(one, "Administrator", "administrator");
  return [new Editor(one, headers), new Editor(two, headers)];
}

const statuses = (replies: { statusCode: number }[]): number[] => replies.map(({ statusCode }) => statusCode).sort();

test("each response, sent to both at once, counts once and gets one reply, and both learn from all", async () => {
  const sites = await twoServers();
  const lessons = [0, 1, 0, 1].map(async (home) => {
    const { token } = await sites[home]!.join();
    const pupils = sites.map((site) => new Pupil(site, token));
    const answered: string[] = [];
    for (let step = await pupils[1 - home]!.step(); step.type !== "done"; ) {
      const response = responseTo(step, answered.length % 5 > 0);
      const [first, second] = await Promise.all(pupils.map((pupil) => pupil.respond(step, response)));
      expect(second).toEqual(first);
      answered.push(step.id);
      step = first!.next;
    }
    return answered;
  });
  const answered = (await Promise.all(lessons)).flat();
  const [one, two] = sites;
  const logged = await one.store.db.selectFrom("events").select("step").where("type", "=", "responded").execute();
  expect(logged.map(({ step }) => step).sort()).toEqual(answered.sort());
  expect(await two.memory()).toEqual(await one.memory());
  expect(await one.memory(new School(one.store))).toEqual(await one.memory());
});

test("a sign-out, a new version and an erasure on one hold at once on the other", async () => {
  const [one, two] = await twoEditors();
  const [leaving, erased, staying] = [await two.site.join(), await two.site.join(), await two.site.join()];
  await leaving.step();
  await one.site.app.inject({ method: "DELETE", url: `${leaving.base}/session`, headers: leaving.headers });
  await one.ask("DELETE", `/api/teacher/classes/${one.site.code}/learners/${(await erased.step()).id.split("-")[0]}`);
  for (const { base, headers } of [leaving, erased]) {
    expect((await two.site.get(`${base}/step`, headers)).statusCode).toBe(401);
  }
  await one.edit("01-apples.md", (text) => text.replaceAll("(Apples)", "(Apples), please"));
  await one.publish();
  expect((await staying.reach("question")).question.text).toContain("please");
});

test("of two who set up, save or publish at once, one succeeds", async () => {
  const sites = await twoServers();
  const tokens = await Promise.all(sites.map((site) => issueSetupToken(site.store)));
  const setups = await Promise.all(sites.map((site, at) => site.post("/api/setup", { ...TEACHER, token: tokens[at] })));
  expect(statuses(setups)).toEqual([201, 403]);

  const { headers } = await colleague(sites[0], "Second", "administrator");
  const editors = sites.map((site) => new Editor(site, headers));
  const file = await editors[0]!.read("01-apples.md");
  const saves = editors.map((editor, at) => editor.send("PUT", "/draft/file", { ...file, text: `${file.text}${at}` }));
  expect(statuses(await Promise.all(saves))).toEqual([200, 409]);
  const { revision, published } = await editors[0]!.draft();
  const versions = editors.map((editor) => editor.send("POST", "/versions", { revision, published }));
  expect(statuses(await Promise.all(versions))).toEqual([201, 409]);
});

test("a trial goes on from either server", async () => {
  const editors = await twoEditors();
  const { code, path } = await editors[0].ask<Trial>("POST", "/trials", { of: "published" });
  const base = `/api/classes/${code}`;
  const { token } = await editors[1].ask<{ token: string }>("POST", `${base}/sessions`, { key: path.split("key=")[1] });
  const headers = { ...editors[0].headers, authorization: `Bearer ${token}` };
  let step: Step = (await editors[0].site.get(`${base}/step`, headers)).json();
  for (let turn = 0; step.type !== "done"; turn++) {
    const reply = await editors[turn % 2]!.site.post(`${base}/steps/${step.id}`, responseTo(step), headers);
    expect(reply.statusCode, reply.body).toBe(200);
    step = reply.json().next;
  }
  for (const { site } of editors) expect((await site.get(`${base}/me`, headers)).json().progress.completed).toBe(2);
});

test("a bank that is uploaded to one is read again, reviewed and confirmed on the other", async () => {
  const [one, two] = await twoEditors();
  const { id } = await one.ask<ImportState>("POST", "/api/teacher/imports?name=bank.xml", Buffer.from(MOODLE_BANK));
  const at = `/api/teacher/imports/${id}`;
  const reviewOn = (editor: Editor) =>
    vi.waitUntil(async () => (await editor.ask<ImportState>("GET", at)).review, { timeout: 60_000 });
  const review = await reviewOn(two);
  await two.ask("PUT", at, { encoding: "utf-8" });
  expect(await reviewOn(one)).toEqual(review);
  await one.ask("GET", `${at}/preview?path=${review.topics[0]!.file}`);
  expect((await two.ask<Draft>("POST", `${at}/confirm`, {})).files).toHaveLength(4);
  expect((await one.send("GET", at)).statusCode).toBe(404);
});

test("two servers give a guesser no more guesses than one", async () => {
  const sites = await twoServers();
  const { max } = LIMITS.passwordsByName;
  const guesses = Array.from({ length: max + 2 }, (_, at) => sites[at % 2]!.post("/api/teacher/session", TEACHER));
  expect(statuses(await Promise.all(guesses))).toEqual([...Array(max).fill(401), 429, 429]);
});
