import { expect, onTestFinished, test, vi } from "vitest";
import { createClass } from "../../src/classes/classes.ts";
import { issueSetupToken, TEACHER_SESSION_MS } from "../../src/classes/teachers.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { Pupil, Site, TEACHER } from "./site.ts";

test("a join code is accepted in any letter case and spacing", async () => {
  const site = await Site.open();
  const typed = [
    site.code.toLowerCase(),
    site.code.replace("-", ""),
    ` ${[...site.code].join(" ")}`,
    site.code.replace("-", "–"),
  ];
  for (const code of typed) {
    expect((await site.get(`/api/classes/${encodeURIComponent(code)}`)).json()).toMatchObject({
      code: site.code,
      course: { title: "Sums", language: "en", descriptionHtml: expect.stringContaining("<em>double</em>") },
    });
  }
});

test("a private link opens the same lesson on another device, and signing out ends one device's session", async () => {
  const site = await Site.open();
  const laptop = await site.join("  Zoe\u0308 \n O'Neil ");
  const step = await laptop.reach("question");
  const newLink = async () => (await site.post(`${laptop.base}/keys`, undefined, laptop.headers)).json();
  const [{ key, path }] = [await newLink(), await newLink()];
  expect(path).toBe(`/c/${site.code}#key=${key}`);

  const session = (await site.post(`${laptop.base}/sessions`, { key })).json();
  expect(session.name).toBe("Zoë O'Neil");
  const phone = new Pupil(site, session.token);
  const signOut = await site.app.inject({ method: "DELETE", url: `${laptop.base}/session`, headers: laptop.headers });
  expect(signOut.statusCode).toBe(204);
  expect(await laptop.step()).toMatchObject({ error: "unauthenticated" });
  expect(await phone.step()).toEqual(step);

  const other = await site.store.transact((trx) => createClass(trx, { course: "sums" }));
  expect((await site.post(`/api/classes/${other}/sessions`, { key })).statusCode).toBe(401);
  expect((await site.post(`${laptop.base}/sessions`, { key: `${key}x` })).statusCode).toBe(401);
});

test("revoking private links shuts out whoever had one, and nobody else", async () => {
  const site = await Site.open();
  const [owner, classmate] = [await site.join(), await site.join()];
  const linkOf = async ({ base, headers }: Pupil) => ({
    key: (await site.post(`${base}/keys`, undefined, headers)).json().key,
  });
  const signIn = (link: object) => site.post(`${owner.base}/sessions`, link);
  const [leaked, kept] = [await linkOf(owner), await linkOf(classmate)];
  const borrower = new Pupil(site, (await signIn(leaked)).json().token);

  await site.app.inject({ method: "DELETE", url: `${owner.base}/keys`, headers: owner.headers });
  expect(await borrower.step()).toMatchObject({ error: "unauthenticated" });
  const replies = [await signIn(leaked), await signIn(kept), await signIn(await linkOf(owner))];
  expect(replies.map((reply) => reply.statusCode)).toEqual([401, 201, 201]);
  expect(await classmate.step()).toHaveProperty("type");
});

test("no secret is stored as it was issued", async () => {
  const site = await Site.open();
  const setupToken = await issueSetupToken(site.store);
  const beforeSetup = await site.dump();
  const { cookie } = await site.teacher();
  const pupil = await site.join();
  const { key } = (await site.post(`${pupil.base}/keys`, undefined, pupil.headers)).json();
  const stored = JSON.stringify([beforeSetup, await site.dump()]);
  for (const secret of [setupToken, cookie.split("=")[1], pupil.token, key, TEACHER.password]) {
    expect(stored).not.toContain(secret);
  }
});

test("set-up links make one teacher between them, and a refusal does not spend them", async () => {
  const site = await Site.open();
  const tokens = [await issueSetupToken(site.store), await issueSetupToken(site.store)];
  expect((await site.post("/api/setup", { ...TEACHER, token: "wrong" })).statusCode).toBe(403);
  expect((await site.post("/api/setup", { ...TEACHER, token: tokens[0], password: "short" })).statusCode).toBe(400);
  expect((await site.get("/api/setup")).json()).toEqual({ needed: true });

  const replies = await Promise.all(tokens.map((token) => site.post("/api/setup", { ...TEACHER, token })));
  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 403]);
  expect((await site.get("/api/setup")).json()).toEqual({ needed: false });
  expect(await issueSetupToken(site.store)).toBeUndefined();
});

test("a teacher signs in and out, and a session expires", async () => {
  const site = await Site.open();
  const first = await site.teacher();
  for (const wrong of [{ password: "not the password" }, { name: "Nobody" }]) {
    expect((await site.post("/api/teacher/session", { ...TEACHER, ...wrong })).statusCode).toBe(401);
  }
  const [cookie] = (await site.post("/api/teacher/session", { ...TEACHER, name: " teacher  ONE" })).cookies;
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict" });
  const second = { cookie: `${cookie!.name}=${cookie!.value}` };

  await site.app.inject({ method: "DELETE", url: "/api/teacher/session", headers: first });
  expect((await site.get("/api/teacher/session", first)).statusCode).toBe(401);
  expect((await site.get("/api/teacher/session", second)).json()).toEqual({
    name: TEACHER.name,
    role: "administrator",
  });

  vi.setSystemTime(Date.now() + TEACHER_SESSION_MS);
  onTestFinished(() => void vi.useRealTimers());
  expect((await site.get("/api/teacher/session", second)).statusCode).toBe(401);
});

test("another site cannot post with a teacher's cookie", async () => {
  const site = await Site.open();
  const teacher = { ...(await site.teacher()), host: "localhost:3000" };
  const statusWith = async (headers: object) =>
    (await site.post("/api/teacher/classes", { course: "sums" }, { ...teacher, ...headers })).statusCode;
  expect(await statusWith({ origin: "http://localhost:4000" })).toBe(403);
  expect(await statusWith({ origin: "null" })).toBe(403);
  expect(await statusWith({ "sec-fetch-site": "same-site" })).toBe(403);
  expect(await statusWith({ origin: "http://localhost:3000" })).toBe(201);
  expect(await statusWith({ "sec-fetch-site": "same-origin" })).toBe(201);
});

test("wrong passwords are limited, even when sent at once", async () => {
  const site = await Site.open();
  await site.teacher();
  const guess = () => site.post("/api/teacher/session", { ...TEACHER, password: "a guess" });
  const replies = await Promise.all(Array.from({ length: LIMITS.passwordsByName.max + 2 }, guess));
  expect(replies.filter((reply) => reply.statusCode === 429)).toHaveLength(2);
  expect((await site.post("/api/teacher/session", TEACHER)).statusCode).toBe(429);
});
