import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { titleFromName } from "../course/names.ts";
import { starterFiles } from "../course/starter.ts";
import { TutorError } from "../error.ts";

export async function init(dir: string, { json }: { json?: boolean }): Promise<void> {
  const files = starterFiles(titleFromName(basename(resolve(dir))));
  try {
    await mkdir(dir, { recursive: true });
    const present = (await readdir(dir)).find((name) => files.has(name.toLowerCase()));
    if (present)
      throw new TutorError(
        "conflict",
        `${join(dir, present)} already exists, so nothing was written. Choose a new folder.`,
      );
    for (const [name, text] of files) await writeFile(join(dir, name), text, { flag: "wx" });
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new TutorError(
      "invalid",
      `A course cannot be written to ${dir} (${error.message}). Choose a folder that you can write to.`,
    );
  }
  const folder = /^[\w./-]+$/.test(dir) ? dir : `"${dir}"`;
  const advice = `Started a course in ${dir}. Edit its files, then run:\n  tutorloop check ${folder}\n  tutorloop serve ${folder}`;
  console.log(json ? JSON.stringify({ files: [...files.keys()] }) : advice);
}
