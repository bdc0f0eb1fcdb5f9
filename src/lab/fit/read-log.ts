import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { TutorError } from "../../error.ts";
import { FileError, MEGABYTE } from "../../files/file-error.ts";
import { readSpreadsheet } from "../../files/spreadsheet.ts";
import { decodeText, unpacked } from "../../files/text.ts";
import type { Catalogue, Log } from "./log.ts";
import { type Columns, tableLog } from "./table-log.ts";

const MOST_MEGABYTES = 200;
/** More would not fit in Node's default heap. */
const MOST_LINES = 4_000_000;
const LINE_FEED = 10;
/** A brace and a quote, after any byte order mark, in UTF-8 or UTF-16. */
const OPENS_AS_JSON = /^[^\w"]*\{\W*"/;

/** From CSV, TSV, xlsx or an event export, gzipped or not. */
export async function readLog(path: string, columns: Columns, catalogue: Catalogue): Promise<Log> {
  const bytes = await buffer(createReadStream(path, { end: MOST_MEGABYTES * MEGABYTE })).catch((error: Error) => {
    throw new TutorError("not-found", `Cannot read the log ${path}: ${error.message}. Give a CSV or xlsx file.`);
  });
  try {
    const content = unpacked(bytes, MOST_MEGABYTES);
    refuseLong(content);
    if (!OPENS_AS_JSON.test(String.fromCharCode(...content.subarray(0, 32))))
      return tableLog(readSpreadsheet(content, MOST_MEGABYTES), columns, catalogue);
    // Its schemas are slow to load.
    return (await import("./event-log.ts")).eventLog(decodeText(content), catalogue);
  } catch (error) {
    throw error instanceof FileError
      ? new TutorError(error.code, `${path}, line ${error.line}: ${error.message}`)
      : error;
  }
}

function refuseLong(content: Uint8Array): void {
  let lines = 0;
  for (let at = 0; at < content.length; at++) if (content[at] === LINE_FEED) lines++;
  if (lines > MOST_LINES)
    throw new FileError(MOST_LINES, `A log may have ${MOST_LINES} lines. Leave out some learners.`, "too-large");
}
