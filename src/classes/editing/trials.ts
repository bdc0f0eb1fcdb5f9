import type { Course } from "../../course/course.ts";
import { TutorError } from "../../error.ts";
import { openMemoryStore } from "../../store/store.ts";
import { createClass } from "../classes.ts";
import { authenticateLearner, createPrivateKey, joinClass, privatePath } from "../learners.ts";
import { addVersion, type Edition } from "../publish.ts";
import { School } from "../school.ts";
import { Versions } from "../versions.ts";
import { editionOrThrow, prepare } from "./checks.ts";
import type { Desk } from "./desk.ts";
import { createTeachersRenderer } from "./media.ts";
import { storedEdition } from "./publishing.ts";
import type { Trial, TrialRequest } from "./views.ts";

/** "View as learner": a school of its own, in memory, with one class and the teacher as its learner. */
export async function openTrial(desk: Desk, { of, unlocked }: TrialRequest): Promise<Trial & { school: School }> {
  const edition = of === "draft" ? editionOrThrow(await prepare(desk)) : await publishedEdition(desk);
  const json = unlocked ? withoutPrerequisites(edition.json) : edition.json;
  const store = await openMemoryStore();
  const school = new School(store, desk.school.now, new Versions(createTeachersRenderer));
  const code = await store.transact(async (trx) => {
    const origin = { source: "browser", author: desk.teacher, restores: null } as const;
    await addVersion(trx, desk.course, { ...edition, json, files: new Map() }, origin);
    return createClass(trx, { course: desk.course, name: `${edition.title} (preview)` });
  });
  const { token } = await joinClass(school, code, desk.teacher);
  const key = await createPrivateKey(store, await authenticateLearner(store.db, code, token));
  return { school, code, path: privatePath(code, key) };
}

async function publishedEdition(desk: Desk): Promise<Edition> {
  const { published } = await desk.draft();
  if (!published) throw new TutorError("not-found", "This course has not been published yet. View its draft instead.");
  return storedEdition(desk.school.store.db, published.id);
}

/** An exam keeps them, as it is drawn from the topics before it. */
function withoutPrerequisites(json: string): string {
  const course: Course = JSON.parse(json);
  for (const topic of course.topics) if (!topic.examRules) topic.requires = [];
  return JSON.stringify(course);
}
