import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createClass } from "../src/classes/classes.ts";
import { onThread } from "../src/classes/editing/threads.ts";
import { publishFolder } from "../src/classes/folders.ts";
import { School } from "../src/classes/school.ts";
import { createFirstTeacher, issueSetupToken } from "../src/classes/teachers.ts";
import { createApp } from "../src/server/app.ts";
import type { Changes, Draft, Preview, TextFile } from "../src/server/editing-api.ts";
import { TEACHER_COOKIE } from "../src/server/teacher-cookie.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder, writeFiles } from "../test/server/course.ts";
import { algebraCourse } from "./algebra.ts";
import type { Figure } from "./figure.ts";

const RUNS = 5;
const KEYSTROKES = 40;
const DRAFT = "/teacher/courses/algebra/draft";

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const withTypo = (text: string, typed: string): string => text.replace(/^Hint: /m, `Hint: ${typed} `);

/** Each republishing is timed until a learner has been given a step of the new version. */
export async function measure(): Promise<Figure[]> {
  const folder = join(scratchFolder(), "algebra");
  cpSync(await algebraCourse(), folder, { recursive: true });
  const store = await openStore(scratchFolder());
  const app = await createApp(new School(store));
  const { token } = await createFirstTeacher(store, (await issueSetupToken(store))!, "Teacher", "a long password");
  async function ask<T>(method: "GET" | "PUT" | "POST", path: string, payload?: object): Promise<T> {
    const reply = await app.inject({ method, url: `/api${path}`, payload, cookies: { [TEACHER_COOKIE]: token } });
    if (reply.statusCode >= 300) throw new Error(reply.body);
    return reply.json();
  }
  async function publishSaved(): Promise<void> {
    const read = await onThread("readFolder", folder);
    if ((await store.transact((trx) => publishFolder(trx, read))) !== "published") throw new Error("Not published.");
  }

  await publishSaved();
  const code = await store.transact((trx) => createClass(trx, { course: "algebra" }));
  const enrol = (): Promise<unknown> => ask("POST", `/classes/${code}/learners`, { name: "Learner" });
  const topics = (await ask<Draft>("GET", DRAFT)).files.filter(({ path }) => path.endsWith(".md"));
  const { path } = topics.reduce((a, b) => (a.size > b.size ? a : b));
  const read = (): Promise<TextFile> => ask("GET", `${DRAFT}/file?path=${encodeURIComponent(path)}`);
  const times: Record<"folder" | "browser" | "preview", number[]> = { folder: [], browser: [], preview: [] };
  const delay = monitorEventLoopDelay();
  delay.enable();
  for (let run = 0; run < RUNS; run++) {
    writeFiles(folder, { [path]: withTypo(readFileSync(join(folder, path), "utf8"), "x") });
    times.folder.push(await timed(() => publishSaved().then(enrol)));
  }
  for (let run = 0; run < RUNS; run++) {
    const file = await read();
    await ask("PUT", `${DRAFT}/file`, { ...file, text: withTypo(file.text, "y") });
    const seen = await ask<Changes>("GET", `${DRAFT}/changes`);
    times.browser.push(await timed(() => ask("POST", "/teacher/courses/algebra/versions", seen).then(enrol)));
  }
  delay.disable();

  const { text } = await read();
  const have = (await ask<Preview>("POST", `${DRAFT}/preview`, { path, text })).cards.map(({ hash }) => hash);
  for (let typed = "z"; typed.length <= KEYSTROKES; typed += "z") {
    times.preview.push(await timed(() => ask("POST", `${DRAFT}/preview`, { path, text: withTypo(text, typed), have })));
  }
  await app.close();
  await store.close();
  const slowest = (what: string, all: number[], atMost: number): Figure => ({
    what: `${what}, slowest of ${all.length}`,
    value: Math.max(...all),
    unit: "ms",
    atMost,
  });
  return [
    slowest("Republishing algebra from its folder", times.folder, 2000),
    slowest("Republishing algebra from a draft", times.browser, 2000),
    { what: "Longest hold-up of the server's thread meanwhile", value: delay.max / 1e6, unit: "ms" },
    slowest("The preview route on its largest topic", times.preview, 100),
  ];
}
