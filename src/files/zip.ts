import { isUtf8 } from "node:buffer";
import { constants, crc32, inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import { TutorError } from "../error.ts";

export interface ZipEntry {
  /** As stored, so it may climb out of its folder. A folder's name ends with a slash. */
  name: string;
  /** `read` never unpacks more than this, so limits can be checked before anything is unpacked. */
  size: number;
  isLink: boolean;
  read(): Buffer;
}

const STORED = 0;

/** Lists a zip's entries, and unpacks none. */
export async function listZip(bytes: Buffer, most: number, tooMany: () => TutorError): Promise<ZipEntry[]> {
  try {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > most) throw tooMany();
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const name = nameOf(entry);
      entries.push({
        name,
        size: entry.uncompressedSize,
        isLink: ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000,
        read: () => unpack(entry, name, bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize)),
      });
    }
    return entries;
  } catch (error) {
    throw error instanceof TutorError ? error : damaged();
  }
}

function unpack(entry: Entry, name: string, packed: Buffer): Buffer {
  if (entry.isEncrypted()) throw new TutorError("invalid", "This zip has a password. Pack it again without one.");
  let content = packed;
  try {
    if (entry.compressionMethod !== STORED)
      content = inflateRawSync(packed, {
        maxOutputLength: Math.max(1, entry.uncompressedSize),
        // A small file would otherwise keep a whole chunk alive.
        chunkSize: Math.min(64 + entry.uncompressedSize, constants.Z_DEFAULT_CHUNK),
      });
  } catch {
    throw damaged();
  }
  if (crc32(content) !== entry.crc32) throw new TutorError("invalid", `"${name}" is damaged. Pack it again.`);
  return content;
}

const damaged = (): TutorError =>
  new TutorError("invalid", "This is not a zip file, or it is damaged or cut short. Pack the folder again.");

/** macOS writes UTF-8 names without saying so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}
