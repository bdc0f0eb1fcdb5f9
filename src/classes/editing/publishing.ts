import type { Course } from "../../course/course.ts";
import { TutorError } from "../../error.ts";
import { type DraftState, deleteDraft } from "../../store/drafts.ts";
import { type Manifest, revisionOf } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import { versionFiles } from "../../store/versions.ts";
import { postIn } from "../access.ts";
import { listClasses } from "../classes.ts";
import { addVersion, type Edition } from "../publish.ts";
import { whomItAffects } from "./affected.ts";
import { editionOrThrow, prepare } from "./checks.ts";
import type { Desk } from "./desk.ts";
import { checkRevision } from "./drafts.ts";
import type { Changes, PublishRequest, Version } from "./views.ts";

export async function draftChanges(desk: Desk): Promise<Changes> {
  const { draft, errors, changes } = await prepare(desk);
  const classes: Changes["classes"] = [];
  for (const record of await listClasses(desk.school.store.db, { course: desk.course })) {
    const affected = await whomItAffects(desk.school, record, changes);
    const post = await postIn(desk.school.store.db, desk.session, record.id);
    const unnamed = { code: record.id, name: "Another teacher's class", midStep: [], withCredit: [] };
    classes.push(post && post.role !== "assistant" ? affected : { ...affected, ...unnamed });
  }
  const files = changedFiles(draft.publishedFiles, draft.files);
  return { revision: revisionOf(draft.files), published: draft.published?.id ?? null, errors, files, changes, classes };
}

function changedFiles(old: Manifest, next: Manifest): Changes["files"] {
  const paths = [...new Set([...old.keys(), ...next.keys()])].filter(
    (path) => old.get(path)?.hash !== next.get(path)?.hash,
  );
  return paths.sort().map((path) => ({ path, how: !old.has(path) ? "added" : next.has(path) ? "changed" : "removed" }));
}

export async function publishDraft(desk: Desk, seen: PublishRequest): Promise<Version> {
  const checkUnmoved = (draft: DraftState): void => {
    checkPublished(draft, seen.published);
    checkRevision(draft, seen.revision);
  };
  const prepared = await prepare(desk);
  checkUnmoved(prepared.draft);
  const edition = editionOrThrow(prepared);
  return desk.withDraft(async (draft, trx) => {
    checkUnmoved(draft);
    if (revisionOf(draft.publishedFiles) === seen.revision) {
      throw new TutorError(
        "invalid",
        "The draft is the same as the published version, so there is nothing to publish.",
      );
    }
    await addVersion(trx, desk.course, edition, { source: "browser", author: desk.teacher, restores: null });
    await deleteDraft(trx, draft);
    return (await listVersions(desk, trx))[0]!;
  });
}

/** Publishes the old version again as it was stored, and so with the ids that it had. */
export function restoreVersion(desk: Desk, id: string, published: string): Promise<Version> {
  return desk.withDraft(async (draft, trx) => {
    const { number } = await findVersion(desk, id, trx);
    checkPublished(draft, published);
    if (id === published) throw new TutorError("invalid", `Version ${number} is the published one already.`);
    const origin = { source: "undo", author: desk.teacher, restores: number } as const;
    await addVersion(trx, desk.course, await storedEdition(trx, id), origin);
    return (await listVersions(desk, trx))[0]!;
  });
}

export async function storedEdition(db: Db, id: string): Promise<Edition> {
  const row = await db
    .selectFrom("course_versions")
    .select(["json", "fingerprint"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const { title, media }: Course = JSON.parse(row.json);
  return { ...row, title, media, files: await versionFiles(db, id) };
}

/** Newest first. */
export async function listVersions(desk: Desk, db = desk.school.store.db): Promise<Version[]> {
  await desk.draft(db);
  return db
    .selectFrom("course_versions")
    .select(["id", "number", "created_at as createdAt", "source", "author", "restores"])
    .where("course_id", "=", desk.course)
    .orderBy("number", "desc")
    .execute();
}

export async function findVersion(desk: Desk, id: string, db?: Db): Promise<Version> {
  const version = (await listVersions(desk, db)).find((version) => version.id === id);
  if (!version) throw new TutorError("not-found", "This course has no such version.");
  return version;
}

export function checkPublished({ published }: DraftState, seen: string | null): void {
  if ((published?.id ?? null) === seen) return;
  throw new TutorError("conflict", "Another version has been published since you looked. Look at it again first.");
}
