import { dropUnused, type Manifest, revisionOf } from "./files.ts";
import type { Db } from "./tables.ts";
import { type Latest, latestVersion, versionFiles } from "./versions.ts";

/** A course as its editors see it. Only a draft that differs from the published version is stored. */
export interface DraftState {
  id: string;
  title: string;
  files: Manifest;
  /** The version that it was begun from. */
  base: string | null;
  isStored: boolean;
  published: Latest | undefined;
  publishedFiles: Manifest;
}

export async function findDraft(db: Db, id: string): Promise<DraftState | undefined> {
  const published = await latestVersion(db, id);
  const publishedFiles: Manifest = published ? await versionFiles(db, published.id) : new Map();
  const shared = { id, published, publishedFiles };
  const row = await db.selectFrom("drafts").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) {
    return (
      published && { ...shared, title: published.title, files: publishedFiles, base: published.id, isStored: false }
    );
  }
  const rows = await db
    .selectFrom("draft_files")
    .select(["path", "hash", "size"])
    .where("draft_id", "=", id)
    .orderBy("path")
    .execute();
  const files = new Map(rows.map(({ path, ...file }) => [path, file]));
  return { ...shared, title: published?.title ?? row.title, files, base: row.base_version_id, isStored: true };
}

/** Makes `files`, whose bytes are already saved, the whole of the draft. */
export async function storeDraft(trx: Db, draft: DraftState, files: Manifest): Promise<void> {
  if (draft.published && revisionOf(files) === revisionOf(draft.publishedFiles)) return deleteDraft(trx, draft);
  const { id, title, base, isStored } = draft;
  if (!isStored) await trx.insertInto("drafts").values({ id, title, base_version_id: base }).execute();
  const stored: Manifest = isStored ? draft.files : new Map();
  const gone = [...stored].filter(([path, { hash }]) => files.get(path)?.hash !== hash);
  for (const [path] of gone) {
    await trx.deleteFrom("draft_files").where("draft_id", "=", id).where("path", "=", path).execute();
  }
  for (const [path, file] of files) {
    if (stored.get(path)?.hash === file.hash) continue;
    await trx
      .insertInto("draft_files")
      .values({ draft_id: id, path, ...file })
      .execute();
  }
  await dropUnused(
    trx,
    gone.map(([, file]) => file),
  );
}

export async function deleteDraft(trx: Db, { id, files }: DraftState): Promise<void> {
  await trx.deleteFrom("drafts").where("id", "=", id).execute();
  await dropUnused(trx, files.values());
}
