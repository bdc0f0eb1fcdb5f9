import { formatProblem } from "../../course/problems.ts";
import { TutorError } from "../../error.ts";
import { storeDraft } from "../../store/drafts.ts";
import { describeFile, revisionOf, saveFile } from "../../store/files.ts";
import { versionJson } from "../../store/versions.ts";
import { addVersion } from "../publish.ts";
import type { Desk } from "./desk.ts";
import { checkRevision } from "./drafts.ts";
import { checkPublished } from "./publishing.ts";
import type { KeyEdit } from "./rekey.ts";
import { loadSources } from "./sources.ts";
import { onThread } from "./threads.ts";

/** Publishes the version that was `seen` with one key, or its feedback, changed. Nothing of a draft is published, or lost. */
export async function publishKey(desk: Desk, seen: string, question: string, edit: KeyEdit): Promise<void> {
  const { begun, sources, published } = await desk.withDraft(async (begun, trx) => {
    checkPublished(begun, seen);
    return { begun, sources: await loadSources(trx, begun.publishedFiles), published: await versionJson(trx, seen) };
  });
  const change = { published, question, edit };
  const { path, bytes, edition, errors } = await onThread("rekey", { ...change, sources });
  if (!edition) throw new TutorError("invalid", errors.slice(0, 10).map(formatProblem).join("\n"));
  const file = edition.files.get(path)!;
  const old = begun.publishedFiles.get(path)!;
  if (old.hash === file.hash)
    throw new TutorError("invalid", `That is the ${"key" in edit ? "key" : "feedback"} already.`);
  // The draft takes the fix too, or publishing it would bring the old key back.
  const mended =
    begun.files.get(path)?.hash === old.hash
      ? { path, bytes }
      : await onThread("rekeyDraft", {
          ...change,
          sources: await desk.withDraft(({ files }, trx) => loadSources(trx, files)),
          fixed: edition.json,
        });
  await desk.withDraft(async (before, trx) => {
    checkPublished(before, seen);
    checkRevision(before, revisionOf(begun.files));
    await saveFile(trx, file.hash, bytes);
    await addVersion(trx, desk.course, edition, { source: "browser", author: desk.teacher, restores: null });
    if (!before.isStored) return;
    const draft = await desk.draft(trx);
    const files = new Map(draft.files);
    if (mended) {
      const own = describeFile(mended.bytes);
      await saveFile(trx, own.hash, mended.bytes);
      files.set(mended.path, own);
    }
    await storeDraft(trx, draft, files);
    await trx
      .updateTable("drafts")
      .set({ base_version_id: draft.published!.id })
      .where("id", "=", draft.id)
      .where("base_version_id", "=", seen)
      .execute();
  });
}
