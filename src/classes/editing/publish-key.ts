import { formatProblem } from "../../course/problems.ts";
import { TutorError } from "../../error.ts";
import { storeDraft } from "../../store/drafts.ts";
import { saveFile } from "../../store/files.ts";
import { versionJson } from "../../store/versions.ts";
import { addVersion } from "../publish.ts";
import type { Desk } from "./desk.ts";
import { checkPublished } from "./publishing.ts";
import type { KeyEdit } from "./rekey.ts";
import { loadSources } from "./sources.ts";
import { onThread } from "./threads.ts";

/** Publishes the version that was `seen` with one key, or its feedback, changed. Nothing of a draft is published, or lost. */
export async function publishKey(desk: Desk, seen: string, question: string, edit: KeyEdit): Promise<void> {
  const input = await desk.withDraft(async (draft, trx) => {
    checkPublished(draft, seen);
    return { sources: await loadSources(trx, draft.publishedFiles), published: await versionJson(trx, seen) };
  });
  const { path, bytes, edition, errors } = await onThread("rekey", { ...input, question, edit });
  if (!edition) throw new TutorError("invalid", errors.slice(0, 10).map(formatProblem).join("\n"));
  const file = edition.files.get(path)!;
  await desk.withDraft(async (before, trx) => {
    checkPublished(before, seen);
    const old = before.publishedFiles.get(path)!;
    if (old.hash === file.hash)
      throw new TutorError("invalid", `That is the ${"key" in edit ? "key" : "feedback"} already.`);
    await saveFile(trx, file.hash, bytes);
    await addVersion(trx, desk.course, edition, { source: "browser", author: desk.teacher, restores: null });
    // A draft that has left this file alone takes the fix, or publishing it would bring the old key back.
    if (!before.isStored || before.files.get(path)?.hash !== old.hash) return;
    const draft = await desk.draft(trx);
    await storeDraft(trx, draft, new Map(draft.files).set(path, file));
    await trx
      .updateTable("drafts")
      .set({ base_version_id: draft.published!.id })
      .where("id", "=", draft.id)
      .where("base_version_id", "=", seen)
      .execute();
  });
}
