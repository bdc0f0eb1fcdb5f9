import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import type { CourseFiles } from "../../course/course.ts";
import { quote } from "../../course/problems.ts";
import { COURSE_FILE, isIgnored } from "../../course/read.ts";
import { TutorError } from "../../error.ts";
import { MEGABYTE } from "../../files/file-error.ts";
import { type Manifest, readBytes } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import { checkFiles, cleanPath, DRAFT_LIMITS, kindOf, tooLarge } from "./paths.ts";

export const MAX_ZIP_MEGABYTES = 200;
/** Folders, and the twin that macOS packs for each file, count too. */
const MAX_ENTRIES = 3 * DRAFT_LIMITS.files;
/** Text packs to about a tenth, and media hardly at all. */
const MAX_GROWTH = 100;
const SMALL_BYTES = 10 * MEGABYTE;

export interface Unpacked {
  files: CourseFiles;
  skipped: string[];
}

export async function readZip(bytes: Uint8Array): Promise<Unpacked> {
  try {
    return await unpack(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof TutorError) throw error;
    throw new TutorError("invalid", "This is not a zip file, or it is damaged or cut short. Pack the folder again.");
  }
}

/** Every limit is checked against the stated sizes first; yauzl stops at any entry that outgrows its own. */
async function unpack(bytes: Buffer): Promise<Unpacked> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > MAX_ENTRIES) throw tooLarge(`${DRAFT_LIMITS.files} files`);
  const entries: [string, Entry][] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const path = cleanPath(name);
    if (!/[/\\]$/.test(name) && !path.split("/").some(isIgnored)) entries.push([path, entry]);
  }
  const root = rootOf(entries.map(([path]) => path));
  const kept: [string, Entry][] = [];
  const skipped: string[] = [];
  for (const [path, entry] of entries) {
    const inner = path.startsWith(root) ? path.slice(root.length) : undefined;
    if (inner && kindOf(inner) && !isLink(entry)) kept.push([inner, entry]);
    else skipped.push(inner ?? path);
  }
  checkFiles(kept.map(([path, entry]) => [path, { size: entry.uncompressedSize }]));
  const total = kept.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
  if (total > Math.max(SMALL_BYTES, MAX_GROWTH * bytes.length)) {
    throw new TutorError("too-large", `This zip would unpack to over ${MAX_GROWTH} times its size, as no course does.`);
  }

  const files: CourseFiles = new Map();
  for (const [path, entry] of kept) {
    if (entry.isEncrypted()) throw new TutorError("invalid", "This zip has a password. Pack it again without one.");
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) !== entry.crc32) throw new TutorError("invalid", `${quote(path)} is damaged. Pack it again.`);
    files.set(path, content);
  }
  return { files, skipped };
}

/** macOS writes UTF-8 names without saying so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

const isLink = (entry: Entry): boolean => ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;

/** The folders that wrap the course, with a slash at the end. */
function rootOf(paths: string[]): string {
  const [root, ...others] = paths
    .filter((path) => posix.basename(path) === COURSE_FILE)
    .map((path) => path.slice(0, -COURSE_FILE.length))
    .sort((a, b) => a.length - b.length);
  if (root === undefined) throw new TutorError("invalid", `This zip has no ${COURSE_FILE}. Pack the course's folder.`);
  const other = others.find((folder) => !folder.startsWith(root));
  if (other === undefined) return root;
  throw new TutorError("invalid", `This zip holds two courses, ${quote(root)} and ${quote(other)}. Pack each alone.`);
}

/** Streams the stored bytes without compressing them, so that a large course costs little memory or time. */
export async function* writeZip(db: Db, folder: string, files: Manifest): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [path, { hash, size }] of files) {
    const entry = new ZipPassThrough(`${folder}/${path}`);
    zip.add(entry);
    for await (const chunk of readBytes(db, hash, 0, size - 1)) {
      entry.push(chunk);
      yield* ready.splice(0);
      await setImmediate();
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
