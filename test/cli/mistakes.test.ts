import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { openStore } from "../../src/store/store.ts";
import { scratchFolder } from "../support/shared-data.ts";

const cwd = scratchFolder();
writeFileSync(join(cwd, "notes.txt"), "Not what any command wants.");
await (await openStore(join(cwd, ".tutorloop"))).close();

test.each([
  ["check", "Example:\n  tutorloop check my-course"],
  ["chek my-course", "Did you mean check?"],
  ["class my-course", "tutorloop class create my-course"],
  ["export grades --class KX4M-7TRW", "tutorloop class list"],
  ["backup absent/monday.db.gz", "Make it first."],
  ["restore absent.db.gz --data new", 'Give one that "tutorloop backup" wrote.'],
  ["restore notes.txt --data new", "Try another copy."],
  ["import absent.xml --out new", "Give a question bank's file, folder or archive."],
  ["fit absent.csv", "Give a CSV or xlsx file."],
])("tutorloop %s says what to do", (line, advice) => {
  const words = [resolve("bin/tutorloop.js"), ...line.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(advice);
  expect(stderr).not.toMatch(/^ +at /m);
});
