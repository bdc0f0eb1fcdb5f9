import type { Course } from "../../course/course.ts";
import { extensionOf, mediaTypes } from "../../course/media.ts";
import { createRenderer, type Renderer } from "../../course/render.ts";
import { findStored, type StoredFile } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import { editableBy } from "../people/ownership.ts";
import { authenticateTeacher } from "../teachers.ts";

export const TEACHERS_MEDIA = "/api/teacher/media/";

/** The name that reading the file's bytes gives it. */
export const mediaName = (path: string, { hash }: StoredFile): string =>
  `${Buffer.from(hash, "base64url").toString("hex")}.${extensionOf(path)}`;

export async function findTeachersMedia(db: Db, token: string, name: string): Promise<StoredFile | undefined> {
  const mayEdit = await editableBy(db, await authenticateTeacher(db, token));
  if (!mediaTypes.has(extensionOf(name))) return undefined;
  return (await findStored(db, Buffer.from(name, "hex").toString("base64url"))).find(({ course }) => mayEdit(course));
}

/** Takes media from where only teachers can. The quotes of an author's own text are escaped, so it never matches. */
export function createTeachersRenderer(course: Course, mediaAt = TEACHERS_MEDIA): Renderer {
  const renderer = createRenderer(course);
  const redirect = (html: string): string => html.replaceAll('="/media/', `="${mediaAt}`);
  return {
    block: (markdown, topic) => redirect(renderer.block(markdown, topic)),
    inline: (markdown, topic) => redirect(renderer.inline(markdown, topic)),
  };
}
