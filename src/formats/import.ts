import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeCourse } from "../course/write.ts";
import { TutorError } from "../error.ts";
import type { Skipped } from "./conversion.ts";
import { convertOatutor } from "./oatutor/course.ts";
import { openSource } from "./source.ts";

export interface ImportReport {
  found: number;
  imported: number;
  skipped: Skipped[];
}

/** Turns another product's files into a course in `out`, which must be new or empty. A failure leaves nothing there. */
export async function importCourse(source: string, out: string): Promise<ImportReport> {
  try {
    if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
      throw new TutorError("conflict", `${out} already exists and is not an empty folder. Choose a new folder.`);
    }
    const { course, media, found, skipped } = convertOatutor(await openSource(source));
    if (skipped.length === found) {
      const reasons = skipped.slice(0, 5).map(({ name, reason }) => `\n  ${name}: ${reason}`);
      throw new TutorError("invalid", `Nothing in ${source} could be imported.${reasons.join("")}`);
    }
    saveAll(out, [...writeCourse(course), ...media]);
    return { found, imported: found - skipped.length, skipped };
  } catch (error) {
    const fromFileSystem = error instanceof Error && "syscall" in error;
    throw fromFileSystem ? new TutorError("invalid", `Cannot import ${source} into ${out}: ${error.message}`) : error;
  }
}

function saveAll(out: string, files: [string, string | Buffer][]): void {
  const made: (string | undefined)[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(out, name);
      made.push(mkdirSync(dirname(path), { recursive: true }));
      if (!existsSync(path)) made.push(path);
      writeFileSync(path, content, { flag: "wx" });
    }
  } catch (error) {
    for (const path of made) if (path && existsSync(path)) rmSync(path, { recursive: true });
    throw error;
  }
}
