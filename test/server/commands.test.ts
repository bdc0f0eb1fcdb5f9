import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import type { Step } from "../../src/server/api.ts";
import { freshPlace, onPostgres } from "../support/database.ts";
import { COMMAND, type RunningServer, startServer } from "../support/server.ts";
import { responseTo, SUMS, scratchFolder, writeFiles } from "./course.ts";

async function workspace() {
  const folder = scratchFolder();
  const data = onPostgres ? await freshPlace() : join(folder, "data");
  const course = writeFiles(join(folder, "sums"), SUMS);
  return {
    data,
    course,
    async serve(): Promise<RunningServer> {
      const server = await startServer({ courses: [course], data });
      onTestFinished(server.kill);
      return server;
    },
    async run(...words: string[]): Promise<string> {
      return (await promisify(execFile)(process.execPath, [...COMMAND, ...words, "--data", data])).stdout;
    },
  };
}

async function call(url: string, token: string, body?: object) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const reply = await fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  expect(reply.ok).toBe(true);
  return reply.json();
}

async function finishLesson(base: string): Promise<{ token: string; end: Step; sent: object[] }> {
  const { token } = await call(`${base}/learners`, "", { name: "Finisher" });
  const sent = [];
  let step: Step = await call(`${base}/step`, token);
  while (step.type !== "done") {
    sent.push({ step: step.id, response: responseTo(step) });
    step = (await call(`${base}/steps/${step.id}`, token, responseTo(step))).next;
  }
  return { token, end: step, sent };
}

test("a server killed just after acknowledging the last answer still has the lesson complete", async () => {
  const { serve } = await workspace();
  const first = await serve();
  const { token, end } = await finishLesson(`${first.url}/api/classes/${first.codes[0]}`);
  await first.kill();

  const second = await serve();
  expect(second.codes).toEqual(first.codes);
  expect(await call(`${second.url}/api/classes/${second.codes[0]}/step`, token)).toEqual({
    ...end,
    reason: "complete",
  });
  expect(second.setupLink).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/setup#token=./);
  await second.stop();
});

test("class create and the exports work beside a running server", async () => {
  const { serve, run, course } = await workspace();
  const { url } = await serve();
  const { code } = JSON.parse(
    await run("class", "create", course, "--name", "Period 3", "--policy", "fixed", "--json"),
  );
  expect(await call(`${url}/api/classes/${code}`, "")).toMatchObject({ name: "Period 3" });
  const { sent } = await finishLesson(`${url}/api/classes/${code}`);

  const lines = (await run("export", "events", "--class", code.toLowerCase())).trimEnd().split("\n");
  const events = lines.map((line) => JSON.parse(line));
  expect(events.map((event) => event.number)).toEqual(lines.map((_, index) => index + 1));
  expect(events.filter((event) => event.response)).toMatchObject(sent);
  expect(events.find((event) => event.move?.options).move.options[0]).toMatchObject({ probability: 1 });
  const research = await run("export", "research", "--class", code);
  expect(research.match(/"type":"responded"/g)).toHaveLength(sent.length);
  expect(research).not.toContain(events[1].learner);
  expect(await run("export", "grades", "--class", code)).toContain(`\r\n${events[1].learner},Finisher,1,2,2,`);

  await expect(run("serve", "--port", new URL(url).port)).rejects.toThrow(/another program is using it/);
});

test("--groups is refused under a policy that would ignore it", async () => {
  const { run, course } = await workspace();
  await expect(run("class", "create", course, "--groups", "learned")).rejects.toThrow(/Add --policy q-learning/);
});

test("a mistaken command names the cause, and makes no data", async () => {
  const { run, course, data } = await workspace();
  await expect(run("class", "create", course, "--policy", "best")).rejects.toThrow(/error: --policy: Use one of bayes/);
  await expect(run("export", "grades", "--class", "ABCD")).rejects.toThrow(/no tutorloop data/);
  await expect(run("serve", "--port", "eighty")).rejects.toThrow(/0 to 65535/);
  expect(existsSync(data)).toBe(false);
});
