import { createHash } from "node:crypto";
import type { Db } from "./tables.ts";

// Files are stored once, by content, and in chunks, so that seeking in a video reads only what it needs.
const CHUNK_BYTES = 256 * 1024;

export interface StoredFile {
  hash: string;
  size: number;
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

export async function saveFile(trx: Db, bytes: Uint8Array): Promise<StoredFile> {
  const hash = sha256(bytes);
  for (let number = 0; number * CHUNK_BYTES < bytes.length; number++) {
    const chunk = Buffer.from(bytes.subarray(number * CHUNK_BYTES, (number + 1) * CHUNK_BYTES));
    await trx
      .insertInto("file_chunks")
      .values({ hash, number, bytes: chunk })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return { hash, size: bytes.length };
}

/** Finds only figures and videos: a course's Markdown holds its keys, and has no media name. */
export function findMedia(db: Db, name: string): Promise<StoredFile | undefined> {
  return db
    .selectFrom("course_files")
    .select(["hash", "size"])
    .where("media_name", "=", name)
    .limit(1)
    .executeTakeFirst();
}

/** The bytes from `start` to `end`, both included. */
export async function* readBytes(db: Db, hash: string, start: number, end: number): AsyncGenerator<Buffer> {
  for (let number = Math.floor(start / CHUNK_BYTES); number * CHUNK_BYTES <= end; number++) {
    const { bytes } = await db
      .selectFrom("file_chunks")
      .select("bytes")
      .where("hash", "=", hash)
      .where("number", "=", number)
      .executeTakeFirstOrThrow();
    const offset = number * CHUNK_BYTES;
    yield bytes.subarray(Math.max(0, start - offset), end + 1 - offset);
  }
}
