import { readCsv } from "./csv.ts";
import { FileError } from "./file-error.ts";
import type { Row } from "./row.ts";
import { decodeText, startsWith, unpacked } from "./text.ts";
import { readXlsx } from "./xlsx.ts";

export type { Row };

/**
 * The rows that hold something, from CSV, TSV or xlsx, gzipped or not. The bytes tell which it is.
 * `megabytes` limits the unpacked size. Throws a FileError.
 */
export function readSpreadsheet(bytes: Uint8Array, megabytes = 200): Row[] {
  const content = unpacked(bytes, megabytes);
  if (startsWith(content, 0xd0, 0xcf, 0x11, 0xe0))
    throw new FileError(1, "This is an old or password-protected Excel file. Save it as plain xlsx or CSV.");
  return startsWith(content, 0x50, 0x4b, 3, 4) ? readXlsx(content, megabytes) : readCsv(decodeText(content));
}
