import { randomUUID } from "node:crypto";
import { TutorError } from "../../../error.ts";
import type { Manifest } from "../../../store/files.ts";
import { checkRole } from "../../access.ts";
import type { School } from "../../school.ts";
import { authenticateTeacher } from "../../teachers.ts";
import { Desk } from "../desk.ts";
import { loadSources } from "../sources.ts";
import { onThread } from "../threads.ts";
import type { ReadBank } from "./jobs.ts";
import type { ImportState } from "./views.ts";

export const IMPORT_LIMITS = { megabytes: 100, eachTeacher: 2, atOnce: 10, idleMs: 60 * 60_000 };

interface Upload {
  name: string;
  bytes: Uint8Array;
  /** The course that it is to be added to. */
  course?: string;
}

interface Reading {
  encoding?: string;
  progress: Int32Array;
  /** The draft's files when the reading began. */
  draft?: Manifest;
  bank?: ReadBank;
  failure?: string;
}

export interface PendingImport extends Upload {
  id: string;
  teacher: string;
  reading: Reading;
  expiry: NodeJS.Timeout;
}

/** Uploads that wait to be confirmed. They are held only in memory, so one that is abandoned leaves nothing behind. */
export class PendingImports {
  readonly #held = new Map<string, PendingImport>();
  readonly #school: School;
  readonly #logFault: (error: unknown) => void;

  constructor(school: School, logFault: (error: unknown) => void) {
    this.#school = school;
    this.#logFault = logFault;
  }

  async begin(token: string, upload: Upload): Promise<PendingImport> {
    const teacher = await this.#teacher(token);
    if (upload.bytes.length === 0) throw new TutorError("invalid", `${upload.name} is empty.`);
    const reading = await this.#read(token, upload);
    const own = [...this.#held.values()].filter((held) => held.teacher === teacher);
    if (own.length >= IMPORT_LIMITS.eachTeacher) this.drop(own[0]!);
    if (this.#held.size >= IMPORT_LIMITS.atOnce) this.drop(this.#held.values().next().value!);
    const expiry = setTimeout(() => this.drop(pending), IMPORT_LIMITS.idleMs).unref();
    const pending: PendingImport = { ...upload, id: randomUUID(), teacher, reading, expiry };
    this.#held.set(pending.id, pending);
    return pending;
  }

  /** Only for the teacher who uploaded it, and only while they may edit its course. */
  async find(token: string, id: string): Promise<PendingImport> {
    const teacher = await this.#teacher(token);
    const pending = this.#held.get(id);
    if (pending?.teacher !== teacher)
      throw new TutorError("not-found", "This upload is no longer held. If you did not confirm it, upload it again.");
    if (pending.course !== undefined) await Desk.open(this.#school, token, pending.course);
    pending.expiry.refresh();
    return pending;
  }

  async reread(token: string, id: string, encoding?: string): Promise<PendingImport> {
    const pending = await this.find(token, id);
    if (!pending.reading.bank && !pending.reading.failure) throw stillReading();
    pending.reading = await this.#read(token, pending, encoding);
    return pending;
  }

  drop({ id, expiry }: PendingImport): void {
    clearTimeout(expiry);
    this.#held.delete(id);
  }

  async #teacher(token: string): Promise<string> {
    const session = await authenticateTeacher(this.#school.store.db, token);
    checkRole(session, "teacher");
    return session.name;
  }

  /** Returns once the work has begun; the thread fills in the rest. */
  async #read(token: string, { name, bytes, course }: Upload, encoding?: string): Promise<Reading> {
    const desk = course === undefined ? undefined : await Desk.open(this.#school, token, course);
    const draft = await desk?.withDraft(({ files }, trx) => loadSources(trx, files));
    const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    const reading: Reading = { encoding, progress, draft: draft?.manifest };
    onThread("readImport", { name, bytes, encoding, draft, progress }).then(
      (bank) => Object.assign(reading, { bank }),
      (error) => Object.assign(reading, { failure: this.#explain(error) }),
    );
    return reading;
  }

  #explain(error: unknown): string {
    // The screen has a list of encodings in place of the command's option.
    if (error instanceof TutorError) return error.message.replace(/,? as in --encoding [\w-]+/, "");
    this.#logFault(error);
    return "The server could not finish reading this file. Its log says why.";
  }
}

const stillReading = (): TutorError => new TutorError("conflict", "The file is still being read. Wait for it.");

export function bankOf({ reading: { bank, failure } }: PendingImport): ReadBank {
  if (bank) return bank;
  throw failure ? new TutorError("invalid", failure) : stillReading();
}

export function viewImport({ id, name, course, reading }: PendingImport): ImportState {
  const { encoding, failure, bank, progress } = reading;
  const [done = 0, found = 0] = progress;
  return { id, name, course, encoding, failure, progress: { done, found }, review: bank?.review };
}
