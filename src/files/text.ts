import { gunzipSync } from "node:zlib";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FileError, MEGABYTE, overLimit } from "./file-error.ts";

export const startsWith = (bytes: Uint8Array, ...mark: number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

/** The bytes, gunzipped if they are gzipped. */
export function unpacked(bytes: Uint8Array, megabytes: number): Uint8Array {
  if (bytes.length > megabytes * MEGABYTE) throw overLimit(megabytes);
  if (!startsWith(bytes, 0x1f, 0x8b)) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: megabytes * MEGABYTE });
  } catch (error) {
    if (error instanceof RangeError) throw overLimit(megabytes);
    throw new FileError(1, "This gzip file is damaged or cut short. Pack it again.");
  }
}

/** UTF-8, unless a byte order mark says UTF-16. Every line ends in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, "utf-8").replace(/\r\n?/g, "\n");
  const damaged = text.search(/[\uFFFD\0]/);
  if (damaged >= 0)
    throw new FileError(
      1 + countBreaks(text.slice(0, damaged)),
      "This line is not UTF-8 text. Save the file again with the encoding UTF-8.",
    );
  return text;
}

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
