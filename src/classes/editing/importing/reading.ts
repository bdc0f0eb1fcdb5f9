import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { TutorError } from "../../../error.ts";
import type { Manifest } from "../../../store/files.ts";
import type { Held, Shelf } from "../../../store/shelf.ts";
import type { Sources } from "../sources.ts";
import { onThread } from "../threads.ts";
import type { ReadRequest } from "./jobs.ts";
import type { Review } from "./views.ts";

const REPORT_EVERY_MS = 500;
const SILENT_FOR_MS = 60_000;

export interface HeldImport {
  name: string;
  /** The course that it is to be added to. */
  course?: string;
  reading: Reading;
}

interface Reading {
  /** Once there is a review, the bank is attached under this name. */
  id: string;
  encoding?: string;
  /** The draft's files when the reading began. */
  draft?: Manifest;
  progress: { done: number; found: number };
  reportedAt: number;
  review?: Review;
  failure?: string;
}

export function newReading(draft: Sources | undefined, encoding?: string): Reading {
  return {
    id: randomUUID(),
    encoding,
    draft: draft?.manifest,
    progress: { done: 0, found: 0 },
    reportedAt: Date.now(),
  };
}

export function failureOf({ failure, review, reportedAt }: Reading): string | undefined {
  const isAbandoned = !review && Date.now() - reportedAt > SILENT_FOR_MS;
  return failure ?? (isAbandoned ? "The server stopped while it was reading this file. Upload it again." : undefined);
}

/** Reads on a thread, and reports to the shelf, as the teacher's next request may go to another server. */
export async function readUpload(
  shelf: Shelf<HeldImport>,
  { id, revision, value }: Held<HeldImport>,
  input: Pick<ReadRequest, "bytes" | "draft">,
  logFault: (error: unknown) => void,
): Promise<void> {
  const { name, reading } = value;
  const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const ending: Promise<Partial<Reading>> = onThread("readImport", {
    ...input,
    name,
    encoding: reading.encoding,
    progress,
  })
    .then((bank) => shelf.attach(id, reading.id, bank).then(() => ({ review: bank.review })))
    .catch((error) => ({ failure: explain(error, logFault) }));
  for (let at = revision; ; at++) {
    const outcome = await Promise.race([ending, setTimeout(REPORT_EVERY_MS, undefined, { ref: false })]);
    const [done = 0, found = 0] = progress;
    const latest = { ...reading, progress: { done, found }, reportedAt: Date.now(), ...outcome };
    if (!(await shelf.replace({ id, revision: at }, { ...value, reading: latest })) || outcome) return;
  }
}

function explain(error: unknown, logFault: (error: unknown) => void): string {
  // The screen has a list of encodings in place of the command's option.
  if (error instanceof TutorError) return error.message.replace(/,? as in --encoding [\w-]+/, "");
  logFault(error);
  return "The server could not finish reading this file. Its log says why.";
}
