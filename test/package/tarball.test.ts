import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { blocksOf, pages } from "../docs/pages.ts";
import { startServer } from "../support/server.ts";
import { scratchFolder } from "../support/shared-data.ts";

const DRIVER = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

/** The variables that the manual asks of the alarm network. */
const ALARM = `network alarm {}
variable LVFAILURE { type discrete [2] { TRUE, FALSE }; }
variable HYPOVOLEMIA { type discrete [2] { TRUE, FALSE }; }
variable HR { type discrete [2] { NORMAL, HIGH }; }
probability (LVFAILURE) { table 0.05, 0.95; }
probability (HYPOVOLEMIA) { table 0.2, 0.8; }
probability (HR | HYPOVOLEMIA) { (TRUE) 0.1, 0.9; (FALSE) 0.8, 0.2; }`;

const project = scratchFolder();
const installed = join(project, "node_modules/.bin/tutorloop");
const write = (name: string, text: string): void => writeFileSync(join(project, name), text);

const run = async (program: string, ...words: string[]): Promise<string> =>
  promisify(execFile)(program, words, { cwd: project }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

beforeAll(async () => {
  write("package.json", '{ "private": true, "type": "module" }');
  const tarball = (await run("npm", "pack", "--silent", "--ignore-scripts", resolve())).trim();
  const quickly = ["--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"];
  // This fails without our pin of light-my-request: Fastify would take a later one, whose `cookie` asks for Node 22.
  await run("npm", "install", "--engine-strict", ...quickly, `./${tarball}`);
  await run(installed, "init", "my-course");
  await expect(run(installed, "class", "create", "my-course")).rejects.toThrow("npm rebuild better-sqlite3");
  // That would take a minute.
  cpSync(DRIVER, join(project, DRIVER));
});

test("the demo serves the web app, and teaches every sample course", async () => {
  const server = await startServer({ courses: [], data: scratchFolder(), command: [installed], verb: "demo" });
  try {
    const page = await (await fetch(`${server.url}/c/${server.codes[0]}`)).text();
    const script = await fetch(new URL(/src="(.+?\.js)"/.exec(page)![1]!, server.url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
    expect(server.codes.length).toBeGreaterThanOrEqual(3);
    for (const code of server.codes) {
      const api = `${server.url}/api/classes/${code}`;
      const headers = { "content-type": "application/json" };
      const { token } = await (
        await fetch(`${api}/learners`, { method: "POST", headers, body: '{"name":"A"}' })
      ).json();
      const step = await (await fetch(`${api}/step`, { headers: { authorization: `Bearer ${token}` } })).json();
      expect(step.type).toMatch(/^(intake|offer|page|question)$/);
    }
  } finally {
    await server.kill();
  }
});

test("a course of one's own is checked, given a class, and simulated on other threads", async () => {
  expect(await run(installed, "check", "my-course")).toContain("no problems");
  const { code } = JSON.parse(await run(installed, "class", "create", "my-course", "--json"));
  expect(await run(installed, "class", "list")).toBe(`${code}  My course (my-course)\n`);
  expect(await run(installed, "simulate", "my-course", "--learners", "2", "--out", "report")).toContain("bayes");
});

test("the manual's TypeScript compiles strictly with no @types, and gives what its comments say", async () => {
  const examples = pages.flatMap((page) => blocksOf(page, "ts")).filter((text) => text.includes('from "tutorloop"'));
  expect(examples.length).toBeGreaterThan(3);
  for (const [at, text] of examples.entries()) {
    write(`example-${at}.ts`, text.replace(/^(.+); +\/\/ ("[\w-]+")$/gm, "if (($1) !== $2) throw new Error($2);"));
  }
  write("misuse.ts", 'import { gradeAnswer } from "tutorloop";\n// @ts-expect-error\ngradeAnswer("1", "1").verdikt;');
  write("tsconfig.json", JSON.stringify({ compilerOptions: { strict: true, module: "nodenext", types: [] } }));
  write("alarm.bif", ALARM);
  write("cars.csv", blocksOf("docs/networks.md", "csv")[0]!);
  await run(resolve("node_modules/.bin/tsc"));
  for (const at of examples.keys()) await run(process.execPath, `example-${at}.js`);
});
