import { extensionOf, mediaTypes } from "../../course/media.ts";
import { quote } from "../../course/problems.ts";
import { TutorError } from "../../error.ts";
import { decodeText } from "../../files/text.ts";
import { type DraftState, storeDraft } from "../../store/drafts.ts";
import { describeFile, readWhole, type StoredFile, saveFile } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import type { Desk } from "./desk.ts";
import { mediaName, TEACHERS_MEDIA } from "./media.ts";
import { checkFiles, cleanPath, kindOf } from "./paths.ts";
import type { DraftFile, RenameRequest, SaveRequest, TextFile } from "./views.ts";

/** A save that would have overwritten another editor's work. */
export class StaleSave extends TutorError {
  readonly theirs: TextFile | null;

  constructor(message: string, theirs: TextFile | null) {
    super("conflict", message);
    this.theirs = theirs;
  }
}

export function viewFile({ publishedFiles }: DraftState, path: string, file: StoredFile): DraftFile {
  const published = publishedFiles.get(path);
  return {
    path,
    revision: file.hash,
    size: file.size,
    kind: kindOf(path) ?? "data",
    status: !published ? "added" : published.hash === file.hash ? "same" : "changed",
    url: mediaTypes.has(extensionOf(path)) ? TEACHERS_MEDIA + mediaName(path, file) : undefined,
  };
}

export async function readText(desk: Desk, given: string): Promise<TextFile> {
  const path = textPath(given);
  return desk.withDraft((draft, trx) => {
    const file = draft.files.get(path);
    if (!file) throw new TutorError("not-found", `The draft has no file ${quote(path)}.`);
    return textOf(trx, path, file);
  });
}

export const saveText = (desk: Desk, { path, text, revision }: SaveRequest): Promise<DraftFile> =>
  saveBytes(desk, textPath(path), Buffer.from(text), revision);

export function saveBytes(desk: Desk, given: string, bytes: Uint8Array, revision: string | null): Promise<DraftFile> {
  const path = cleanPath(given);
  const file = describeFile(bytes);
  return desk.withDraft(async (draft, trx) => {
    // The same content again overwrites nothing, so a retry is safe.
    if (draft.files.get(path)?.hash !== file.hash) await checkUnmoved(trx, draft, path, revision);
    const files = new Map(draft.files).set(path, file);
    checkFiles(files);
    await saveFile(trx, file.hash, bytes);
    await storeDraft(trx, draft, files);
    return viewFile(draft, path, file);
  });
}

export function deleteFile(desk: Desk, given: string, revision: string): Promise<void> {
  const path = cleanPath(given);
  return desk.withDraft(async (draft, trx) => {
    await checkUnmoved(trx, draft, path, revision);
    await storeDraft(trx, draft, new Map([...draft.files].filter(([other]) => other !== path)));
  });
}

export function renameFile(desk: Desk, request: RenameRequest): Promise<DraftFile> {
  const [path, to] = [cleanPath(request.path), cleanPath(request.to)];
  return desk.withDraft(async (draft, trx) => {
    await checkUnmoved(trx, draft, path, request.revision);
    if (to !== path) await checkUnmoved(trx, draft, to, null);
    const files = new Map([...draft.files].map(([other, file]) => [other === path ? to : other, file]));
    checkFiles(files);
    if (kindOf(to) !== kindOf(path)) throw new TutorError("invalid", `Keep the ending ".${extensionOf(path)}".`);
    await storeDraft(trx, draft, files);
    return viewFile(draft, to, files.get(to)!);
  });
}

async function checkUnmoved(db: Db, { files }: DraftState, path: string, seen: string | null): Promise<void> {
  const file = files.get(path);
  if ((file?.hash ?? null) === seen) return;
  if (!file) throw new StaleSave(`${quote(path)} was deleted or renamed since you opened it.`, null);
  const message =
    seen === null ? `There is already a file ${quote(path)}.` : `${quote(path)} was changed since you opened it.`;
  throw new StaleSave(message, kindOf(path) === "text" ? await textOf(db, path, file) : null);
}

function textPath(given: string): string {
  const path = cleanPath(given);
  checkFiles([[path, { size: 0 }]]);
  if (kindOf(path) !== "text") throw new TutorError("invalid", `${quote(path)} is not text. Upload it instead.`);
  return path;
}

async function textOf(db: Db, path: string, file: StoredFile): Promise<TextFile> {
  return { path, revision: file.hash, text: decodeText(await readWhole(db, file)) };
}
