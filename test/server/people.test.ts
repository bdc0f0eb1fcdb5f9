import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import type { Timeline } from "../../src/classes/marks/views.ts";
import type { ClassDetail, PrivateLink } from "../../src/server/api.ts";
import type { Audit, PasswordLink } from "../../src/server/people-api.ts";
import { COMMAND } from "../support/server.ts";
import { responseTo, topicFile } from "./course.ts";
import { Editor } from "./editor.ts";
import { Pupil, type Site } from "./site.ts";
import { staffedClass } from "./staff.ts";

const password = "a long enough password";
const secretOf = (link: string): string => link.split("=")[1]!;
const statusOf = async (who: Editor): Promise<number> => (await who.send("GET", "/api/teacher/session")).statusCode;

async function accept(site: Site, link: string, chosen = password): Promise<Editor> {
  const reply = await site.post("/api/invitation/password", { token: secretOf(link), password: chosen });
  expect(reply.statusCode, reply.body).toBe(201);
  return new Editor(site, { cookie: `${reply.cookies[0]!.name}=${reply.cookies[0]!.value}` });
}

test("an invitation works once, and removing its teacher ends their session but not their class", async () => {
  const { site, base, administrator } = await staffedClass();
  const { id, path } = await administrator.ask<PasswordLink>("POST", "/api/teacher/people", { name: "Newcomer" });
  expect(JSON.stringify(await site.dump())).not.toContain(secretOf(path));
  expect((await administrator.send("POST", "/api/teacher/people", { name: " NEWCOMER" })).statusCode).toBe(409);
  expect((await site.post("/api/teacher/session", { name: "Newcomer", password: "" })).statusCode).toBe(401);
  const newcomer = await accept(site, path);
  expect(await newcomer.ask("GET", "/api/teacher/session")).toEqual({ name: "Newcomer", role: "teacher" });
  expect((await site.post("/api/invitation/password", { token: secretOf(path), password })).statusCode).toBe(403);

  await administrator.ask("PUT", `${base}/teacher`, { person: id });
  await newcomer.draft();
  expect((await administrator.send("DELETE", `/api/teacher/people/${administrator.id}`)).statusCode).toBe(400);
  await administrator.ask("DELETE", `/api/teacher/people/${id}`);
  expect(await statusOf(newcomer)).toBe(401);
  expect(await administrator.ask("GET", `${base}/assistants`)).toMatchObject({ teacher: null });
  const { entries } = await administrator.ask<Audit>("GET", "/api/teacher/audit");
  expect(entries.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
    "Administrator removed",
    "Newcomer chose a password",
    "Administrator invited",
  ]);
});

test("the command resets a password, and choosing one signs out the other devices", async () => {
  const { site, teacher } = await staffedClass();
  const reset = (name: string) =>
    promisify(execFile)(process.execPath, [...COMMAND, "password", "reset", name, "--data", site.data, "--json"]);
  await expect(reset("nobody")).rejects.toThrow("The names are: Administrator, Assistant, Teacher.");
  const { link } = JSON.parse((await reset("teacher")).stdout);
  expect(await statusOf(teacher)).toBe(200);
  const again = await accept(site, link);
  expect(await statusOf(teacher)).toBe(401);

  const change = { current: password, password: "another long password" };
  expect((await again.send("PUT", "/api/teacher/password", { ...change, current: "wrong" })).statusCode).toBe(403);
  await again.ask("PUT", "/api/teacher/password", change);
  const signIn = async (password: string): Promise<number> =>
    (await site.post("/api/teacher/session", { name: "Teacher", password })).statusCode;
  expect([await signIn(password), await signIn(change.password), await statusOf(again)]).toEqual([401, 201, 200]);
});

test("a teacher gets no link to an account that exists, and a removed assistant is signed out", async () => {
  const { base, teacher, assistant } = await staffedClass();
  const request = { name: "Administrator", sections: null };
  expect((await teacher.send("POST", `${base}/assistants`, request)).statusCode).toBe(409);
  expect(await teacher.ask("POST", `${base}/assistants`, { ...request, existing: true })).not.toHaveProperty("path");
  await teacher.ask("DELETE", `${base}/assistants/${assistant.id}`);
  expect(await statusOf(assistant)).toBe(401);
});

test("a roster is previewed, imported and invited; a new way in shuts the old", async () => {
  const { site, base, teacher, roster } = await staffedClass();
  const file = Buffer.from("Name,Email,Section\n=One,one@example.org,A\nTwo,two@example.org,B\n");
  const before = await site.dump();
  await teacher.ask("POST", `${base}/roster/preview`, file);
  expect(await site.dump()).toEqual(before);
  await teacher.ask("POST", `${base}/roster`, file);
  await teacher.ask("POST", `${base}/roster`, Buffer.from("Name,Email,Section\nSecond,TWO@example.org,\n"));
  expect((await roster()).learners).toMatchObject([
    { name: "=One", awaited: true },
    { name: "Second", section: "B" },
  ]);

  await teacher.ask("PUT", `${base}/joining`, { open: false });
  expect((await site.post(`/api/classes/${site.code}/learners`, { name: "Passer-by" })).statusCode).toBe(403);
  const [, row] = (await teacher.send("POST", `${base}/invitations`)).body.split("\r\n");
  expect(row).toMatch(/^"'=One",one@example.org,A,http:\/\/localhost.*#key=/);
  const key = row!.split("#key=")[1]!;
  expect(JSON.stringify(await site.dump())).not.toContain(key);
  const enter = (key: string) => site.post(`/api/classes/${site.code}/sessions`, { key });
  const pupil = new Pupil(site, (await enter(key)).json().token);
  await pupil.reach("question");
  expect((await teacher.send("POST", `${base}/invitations`)).body).not.toContain("One");

  const link = await teacher.ask<PrivateLink>("POST", `${base}/learners/${(await roster()).learners[0]!.id}/link`);
  const replies = [await enter(key), await site.get(`${pupil.base}/step`, pupil.headers), await enter(link.key)];
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([401, 401, 201]);
});

test("a merged learner has the credit and best score of both, on either device and after a restart", async () => {
  const exam = [1, 2, 3, 4].map((n) => `## Exam {#q${n}}\nDouble ${n}.\n\nAnswer: ${2 * n}\n`).join("\n");
  const files = {
    "course.yaml": "title: Sums\n",
    "01-final.md": exam,
    "02-pears.md": topicFile("Pears"),
    "03-plums.md": topicFile("Plums"),
  };
  const { site, base, teacher, join, roster } = await staffedClass(files);
  const [survivor, duplicate] = [await join("Twice"), await join("twice", "A")];
  const merge = () => teacher.send("POST", `${base}/learners/${survivor.id}/merge`, { duplicate: duplicate.id });
  for (const [pupil, right] of [
    [survivor, 1],
    [duplicate, 3],
  ] as const) {
    let step = await pupil.reach("question");
    expect((await merge()).statusCode).toBe(409);
    for (let n = 0; n < 4; n++) step = (await pupil.respond(step, responseTo(step, n < right))).next as typeof step;
  }
  while ((await duplicate.me()).progress.completed < 2) await duplicate.respond(await duplicate.step());
  const log = (await site.dump()).events!;

  expect((await merge()).statusCode).toBe(204);
  expect((await merge()).statusCode).toBe(404);
  expect((await site.dump()).events!.slice(0, log.length)).toEqual(log);
  expect((await roster()).learners).toMatchObject([{ id: survivor.id, section: "A" }]);
  expect((await teacher.ask<ClassDetail>("GET", base)).learners).toMatchObject([{ completed: 2, grade: 1.75 / 3 }]);
  expect(await duplicate.step()).toEqual(await survivor.step());
  await duplicate.reach("done");
  const memory = await site.memory();
  await site.restart();
  expect(await site.memory()).toEqual(memory);
  expect((await survivor.me()).progress).toMatchObject({ completed: 3, grade: 2.75 / 3 });

  // The duplicate's answers can still be marked again, and the survivor's grade follows.
  const timeline = `${base}/learners/${duplicate.id}/timeline`;
  const wrong = (await teacher.ask<Timeline>("GET", timeline)).entries.find(
    (entry) => entry.type === "answer" && entry.verdict === "wrong",
  );
  if (wrong?.type !== "answer") throw new Error("The duplicate's wrong answer is not in its timeline.");
  const override = {
    event: wrong.event,
    question: wrong.question.id,
    verdict: "right",
    reason: "A slip of the finger.",
  };
  await teacher.ask("POST", `${base}/learners/${duplicate.id}/overrides`, override);
  expect((await survivor.me()).progress.grade).toBe(1);
  expect(await teacher.ask("GET", `${base}/learners/${survivor.id}/timeline`)).toMatchObject({
    merged: [{ id: duplicate.id, name: "twice" }],
  });
});
