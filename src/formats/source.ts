import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { Parser } from "tar";
import { TutorError } from "../error.ts";

/** The files to import, by their path with forward slashes. Links and hidden files are left out. */
export type Source = Map<string, () => Buffer>;

const limits = { entries: 250_000, fileBytes: 20 * 2 ** 20, archiveBytes: 2 ** 30 };

const isHidden = (path: string): boolean => /(^|\/)(\.[^/]|__MACOSX\/)/.test(path);

export async function openSource(path: string): Promise<Source> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new TutorError("not-found", `${path} does not exist.`);
  return stats.isDirectory() ? openFolder(path) : openArchive(path);
}

function openFolder(root: string): Source {
  const source: Source = new Map();
  const folders = ["."];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = posix.join(folder, entry.name);
      if (isHidden(name)) continue;
      if (entry.isDirectory()) folders.push(name);
      if (entry.isFile()) source.set(name, () => readLimited(join(root, name), name));
    }
    if (folders.length + source.size > limits.entries) throw tooManyEntries(root);
  }
  return source;
}

function readLimited(path: string, name: string): Buffer {
  return statSync(path).size > limits.fileBytes ? refuseLargeFile(name) : readFileSync(path);
}

/** Nothing is unpacked to disk, so an entry's name can do no harm. */
async function openArchive(path: string): Promise<Source> {
  const source: Source = new Map();
  let entries = 0;
  let bytes = 0;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      bytes += entry.size;
      if (++entries > limits.entries) return parser.abort(tooManyEntries(path));
      if (bytes > limits.archiveBytes) {
        return parser.abort(
          new TutorError("too-large", `${path} holds more than 1 GB. Unpack it and import the folder.`),
        );
      }
      const name = posix.normalize(entry.path);
      const chunks: Buffer[] = [];
      if (entry.type === "File" && !isHidden(name)) {
        const fits = entry.size <= limits.fileBytes;
        source.set(name, () => (fits ? Buffer.concat(chunks) : refuseLargeFile(name)));
        if (fits) entry.on("data", (chunk) => chunks.push(chunk));
      }
      entry.resume();
    },
  });
  try {
    await pipeline(createReadStream(path), parser);
  } catch (error) {
    if (error instanceof TutorError) throw error;
    const cause = (error as Error).message;
    throw new TutorError(
      "invalid",
      `${path} cannot be read as a .tar.gz archive (${cause}). Give a folder or a .tar.gz.`,
    );
  }
  return source;
}

function tooManyEntries(path: string): TutorError {
  return new TutorError(
    "too-large",
    `${path} holds more than ${limits.entries} files and folders. Import a part of it.`,
  );
}

function refuseLargeFile(name: string): never {
  throw new TutorError("too-large", `${name} is larger than 20 MB.`);
}
