import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { TutorError } from "../../error.ts";
import { isPostgresUrl } from "../database.ts";
import { moveToPostgres } from "../move.ts";
import { databaseFile } from "../sqlite.ts";
import { type Contents, inScratchFolder, inspect, putInPlace, unpack } from "./archive.ts";

/** All or nothing, into a folder or a database that has no data. It need not be of the kind that was backed up. */
export async function restore(file: string, place: string): Promise<Contents> {
  if (!existsSync(file))
    throw new TutorError("not-found", `There is no file ${file}. Give one that "tutorloop backup" wrote.`);
  return (isPostgresUrl(place) ? toPostgres : toFolder)(file, place).catch((error: NodeJS.ErrnoException) => {
    const isDamage = /^(Z_|SQLITE_(NOTADB|CORRUPT|ERROR))/.test(error.code ?? "");
    const cause = isDamage
      ? `${file} is damaged, or is not a tutorloop backup (${error.message}). Try another copy.`
      : error.message;
    throw new TutorError("invalid", `Nothing was restored: ${cause.replace(/^Nothing was moved[:.] /, "")}`);
  });
}

async function toFolder(file: string, data: string): Promise<Contents> {
  checkVacant(data);
  await mkdir(data, { recursive: true, mode: 0o700 });
  return withUnpacked(file, data, async (folder) => {
    checkVacant(data);
    await putInPlace(databaseFile(folder), databaseFile(data));
  });
}

const toPostgres = (file: string, url: string): Promise<Contents> =>
  withUnpacked(file, tmpdir(), (folder) => moveToPostgres(folder, url));

/** A write-ahead log that was left behind would be played into the restored file. */
function checkVacant(data: string): void {
  const taken = [databaseFile(data), `${databaseFile(data)}-wal`].find(existsSync);
  if (taken) throw new TutorError("conflict", `${taken} already exists. Restore to a new folder.`);
}

function withUnpacked(file: string, parent: string, use: (folder: string) => Promise<unknown>): Promise<Contents> {
  return inScratchFolder(parent, async (folder) => {
    await unpack(file, databaseFile(folder));
    const contents = await inspect(databaseFile(folder));
    await use(folder);
    return contents;
  });
}
