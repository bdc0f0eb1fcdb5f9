import { randomUUID } from "node:crypto";
import { TutorError } from "../../../error.ts";
import { type Held, Shelf } from "../../../store/shelf.ts";
import { checkRole } from "../../access.ts";
import type { School } from "../../school.ts";
import { authenticateTeacher } from "../../teachers.ts";
import { Desk } from "../desk.ts";
import { loadSources, type Sources } from "../sources.ts";
import type { ReadBank } from "./jobs.ts";
import { failureOf, type HeldImport, newReading, readUpload } from "./reading.ts";
import type { ImportState } from "./views.ts";

export const IMPORT_LIMITS = { megabytes: 100, eachOwner: 2, atOnce: 10, keptMs: 60 * 60_000 };

type Upload = Omit<HeldImport, "reading"> & { bytes: Uint8Array };

export interface PendingImport extends Held<HeldImport> {
  bank(): Promise<ReadBank>;
}

/** Uploads that wait to be confirmed. One that is abandoned is deleted after a while, and leaves nothing behind. */
export class PendingImports {
  readonly #shelf: Shelf<HeldImport>;
  readonly #school: School;
  readonly #logFault: (error: unknown) => void;
  /** A review asks for the same bank again for each topic and figure. */
  #lastBank: { reading: string; bank: WeakRef<ReadBank> } | undefined;

  constructor(school: School, logFault: (error: unknown) => void) {
    this.#shelf = new Shelf(school.store, "import", IMPORT_LIMITS);
    this.#school = school;
    this.#logFault = logFault;
  }

  async begin(token: string, { bytes, ...upload }: Upload): Promise<Held<HeldImport>> {
    const owner = await this.#teacher(token);
    if (bytes.length === 0) throw new TutorError("invalid", `${upload.name} is empty.`);
    const draft = await this.#draft(token, upload.course);
    const held = { id: randomUUID(), owner, revision: 0, value: { ...upload, reading: newReading(draft) } };
    await this.#shelf.put(held.id, owner, held.value);
    await this.#shelf.attach(held.id, "upload", bytes);
    readUpload(this.#shelf, held, { bytes, draft }, this.#logFault).catch(this.#logFault);
    return held;
  }

  /** Only for the teacher who uploaded it, and only while they may edit its course. */
  async find(token: string, id: string): Promise<PendingImport> {
    const teacher = await this.#teacher(token);
    const held = await this.#shelf.find(id);
    if (held?.owner !== teacher) throw gone();
    if (held.value.course !== undefined) await Desk.open(this.#school, token, held.value.course);
    await this.#shelf.renew(id);
    return { ...held, bank: () => this.#bank(held) };
  }

  async reread(token: string, id: string, encoding?: string): Promise<Held<HeldImport>> {
    const before = await this.find(token, id);
    const { reading, course } = before.value;
    if (!reading.review && !failureOf(reading)) throw stillReading();
    const bytes = await this.#shelf.attached<Uint8Array>(id, "upload");
    if (!bytes) throw gone();
    const draft = await this.#draft(token, course);
    const value = { ...before.value, reading: newReading(draft, encoding) };
    if (!(await this.#shelf.replace(before, value))) throw stillReading();
    await this.#shelf.detach(id, reading.id);
    const held = { ...before, revision: before.revision + 1, value };
    readUpload(this.#shelf, held, { bytes, draft }, this.#logFault).catch(this.#logFault);
    return held;
  }

  drop({ id }: PendingImport): Promise<void> {
    return this.#shelf.drop(id);
  }

  async #teacher(token: string): Promise<string> {
    const session = await authenticateTeacher(this.#school.store.db, token);
    checkRole(session, "teacher");
    return session.accountId;
  }

  async #draft(token: string, course: string | undefined): Promise<Sources | undefined> {
    const desk = course === undefined ? undefined : await Desk.open(this.#school, token, course);
    return desk?.withDraft(({ files }, trx) => loadSources(trx, files));
  }

  async #bank({ id, value: { reading } }: Held<HeldImport>): Promise<ReadBank> {
    const failure = failureOf(reading);
    if (!reading.review) throw failure ? new TutorError("invalid", failure) : stillReading();
    const known = this.#lastBank?.reading === reading.id ? this.#lastBank.bank.deref() : undefined;
    const bank = known ?? (await this.#shelf.attached<ReadBank>(id, reading.id));
    if (!bank) throw gone();
    this.#lastBank = { reading: reading.id, bank: new WeakRef(bank) };
    return bank;
  }
}

const stillReading = (): TutorError => new TutorError("conflict", "The file is still being read. Wait for it.");
const gone = (): TutorError =>
  new TutorError("not-found", "This upload is no longer held. If you did not confirm it, upload it again.");

export function viewImport({ id, value: { name, course, reading } }: Held<HeldImport>): ImportState {
  const { encoding, progress, review } = reading;
  return { id, name, course, encoding, failure: failureOf(reading), progress, review };
}
