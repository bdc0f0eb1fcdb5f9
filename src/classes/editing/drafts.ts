import { comparePaths, shortHash, slug } from "../../course/names.ts";
import { TutorError } from "../../error.ts";
import { type DraftState, deleteDraft, findDraft, storeDraft } from "../../store/drafts.ts";
import { revisionOf, saveFile } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import { editableBy, setCourseOwner } from "../people/ownership.ts";
import { listCourses } from "../publish.ts";
import { authenticateTeacher } from "../teachers.ts";
import type { Desk } from "./desk.ts";
import { viewFile } from "./files.ts";
import { onThread } from "./threads.ts";
import type { Draft, DraftList, Upload } from "./views.ts";
import type { UploadedCourse } from "./worker.ts";

export async function listDrafts(db: Db, token: string): Promise<DraftList> {
  const mayEdit = await editableBy(db, await authenticateTeacher(db, token));
  const drafts = await db.selectFrom("drafts").select(["id", "title"]).execute();
  const courses = new Map(drafts.map((draft) => [draft.id, { ...draft, published: false, hasDraft: true }]));
  for (const course of await listCourses(db)) {
    courses.set(course.id, { ...course, published: true, hasDraft: courses.has(course.id) });
  }
  return {
    courses: [...courses.values()].filter(({ id }) => mayEdit(id)).sort((a, b) => a.title.localeCompare(b.title)),
  };
}

export function viewDraft(draft: DraftState): Draft {
  const revision = revisionOf(draft.files);
  const published = draft.published?.id ?? null;
  const changed = revision !== revisionOf(draft.publishedFiles);
  const files = [...draft.files]
    .sort(([a], [b]) => comparePaths(a, b))
    .map(([path, file]) => viewFile(draft, path, file));
  const behind = changed && draft.base !== published;
  return { course: draft.id, title: draft.title, revision, published, changed, behind, files };
}

export function checkRevision({ files }: DraftState, seen: string): void {
  if (revisionOf(files) === seen) return;
  throw new TutorError("conflict", "The draft has changed since you saw it. Look at it again first.");
}

export function discardDraft(desk: Desk, revision: string): Promise<void> {
  return desk.withDraft(async (draft, trx) => {
    checkRevision(draft, revision);
    await deleteDraft(trx, draft);
    if (!draft.published) await setCourseOwner(trx, draft.id, null);
  });
}

/** `Algebra 1.zip` → `algebra-1` */
export const courseIdFor = (name: string): string => slug(name.replace(/\.zip$/i, "")).slice(0, 60) || shortHash(name);

export const uploadCourse = async (desk: Desk, zip: Uint8Array): Promise<Upload> =>
  createDraft(desk, await onThread("unpack", zip));

export function createDraft(desk: Desk, upload: UploadedCourse): Promise<Upload> {
  const { course: id } = desk;
  return desk.school.store.transact(async (trx) => {
    if (await findDraft(trx, id)) {
      const advice = "Upload the zip into its draft, or give it another name.";
      throw new TutorError("conflict", `There is already a course named "${id}". ${advice}`);
    }
    await setCourseOwner(trx, id, desk.session.accountId);
    const empty = { files: new Map(), publishedFiles: new Map(), base: null, published: undefined, isStored: false };
    return store(trx, desk, { id, title: upload.title || id, ...empty }, upload);
  });
}

export async function uploadIntoDraft(desk: Desk, zip: Uint8Array, revision: string): Promise<Upload> {
  const upload = await onThread("unpack", zip);
  return desk.withDraft((draft, trx) => {
    checkRevision(draft, revision);
    return store(trx, desk, draft, upload);
  });
}

async function store(trx: Db, desk: Desk, draft: DraftState, upload: UploadedCourse): Promise<Upload> {
  for (const [path, { hash }] of upload.manifest) await saveFile(trx, hash, upload.files.get(path)!);
  await storeDraft(trx, draft, upload.manifest);
  return { ...viewDraft(await desk.draft(trx)), skipped: upload.skipped };
}
