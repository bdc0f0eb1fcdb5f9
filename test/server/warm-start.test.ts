import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { COMMAND } from "../support/server.ts";
import { SUMS, scratchFolder, writeFiles } from "./course.ts";

function workspace() {
  const folder = scratchFolder();
  const course = writeFiles(join(folder, "sums"), SUMS);
  const run = (...words: string[]) =>
    promisify(execFile)(process.execPath, [...COMMAND, ...words, "--data", join(folder, "data")]);
  const create = (...words: string[]) => run("class", "create", course, "--json", ...words);
  const print = async (what: string, created: { stdout: string }) =>
    (await run("export", what, "--class", JSON.parse(created.stdout).code)).stdout;
  return { file: join(folder, "model.json"), create, print };
}

test("a Q-learning class starts warm, and hands its model on by code or by file", { timeout: 120_000 }, async () => {
  const { file, create, print } = workspace();
  const first = await create("--policy", "q-learning", "--groups", "learned");
  expect(first.stderr).toMatch(/starts warm, from simulated learners/);
  expect(JSON.parse((await print("events", first)).split("\n")[1])).toMatchObject({
    type: "warm-started",
    model: { learners: "simulated" },
  });
  expect(await print("groups", first)).toMatch(/^The whole class\. It is too early/);
  const text = await print("model", first);
  const { qRows } = JSON.parse(text);
  expect(qRows.length).toBeGreaterThan(0);

  // As Windows PowerShell saves what a command prints.
  writeFileSync(file, `\uFEFF${text}`, "utf16le");
  for (const from of [file, JSON.parse(first.stdout).code.toLowerCase()]) {
    expect(JSON.parse(await print("model", await create("--warm-start", from))).qRows).toEqual(qRows);
  }
  const cold = await create("--policy", "q-learning", "--warm-start", "none");
  expect(JSON.parse(await print("model", cold)).qRows).toEqual([]);
});

test("a warm start that cannot be had names the cause", { timeout: 120_000 }, async () => {
  const { file, create } = workspace();
  await expect(create("--warm-start", file)).rejects.toThrow(/error: Cannot read the model .*no such file/);
  writeFileSync(file, '{"format":"tutorloop-model","vers');
  await expect(create("--warm-start", file)).rejects.toThrow(/model\.json: This is not whole JSON/);
  await expect(create("--warm-start", "FHJK-LMQR")).rejects.toThrow(/No class has that code/);
});
