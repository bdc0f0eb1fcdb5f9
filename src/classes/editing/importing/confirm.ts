import { TutorError } from "../../../error.ts";
import { findDraft, storeDraft } from "../../../store/drafts.ts";
import { revisionOf, saveFile } from "../../../store/files.ts";
import type { Db } from "../../../store/tables.ts";
import type { School } from "../../school.ts";
import { Desk } from "../desk.ts";
import { courseIdFor, createDraft, viewDraft } from "../drafts.ts";
import { onThread } from "../threads.ts";
import type { Draft } from "../views.ts";
import type { PendingImport } from "./pending.ts";
import type { ConfirmRequest } from "./views.ts";

/** Stores the bank as a new course's draft, or adds it to the draft that it was read against. */
export async function confirmImport(
  school: School,
  token: string,
  pending: PendingImport,
  choices: ConfirmRequest,
): Promise<Draft> {
  const { review, ...bank } = await pending.bank();
  const { draft: seen } = pending.value.reading;
  const title = choices.title ?? review.title;
  // The name is chosen first, so that a request sent twice at once makes one course.
  const desk = await Desk.open(school, token, pending.value.course ?? (await freeId(school.store.db, title)));
  const added = await onThread("settleImport", { bank, choices });
  if (!seen) return createDraft(desk, { ...added, title, skipped: [] });
  return desk.withDraft(async (draft, trx) => {
    if (revisionOf(draft.files) !== revisionOf(seen))
      throw new TutorError("conflict", "The draft has changed since this file was read. Read it again first.");
    for (const [path, { hash }] of added.manifest) await saveFile(trx, hash, added.files.get(path)!);
    await storeDraft(trx, draft, new Map([...draft.files, ...added.manifest]));
    return viewDraft(await desk.draft(trx));
  });
}

async function freeId(db: Db, title: string): Promise<string> {
  const wanted = courseIdFor(title);
  let id = wanted;
  for (let number = 2; await findDraft(db, id); number++) id = `${wanted}-${number}`;
  return id;
}
