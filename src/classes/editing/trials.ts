import type { Course } from "../../course/course.ts";
import { TutorError } from "../../error.ts";
import { openMemoryStore } from "../../store/store.ts";
import type { Session } from "../accounts.ts";
import { createClass } from "../classes.ts";
import { newTrialCode } from "../identifiers.ts";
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
  const versions = new Versions(createTeachersRenderer);
  const { school, code, token } = await schoolOfOne(
    desk.course,
    { ...edition, json },
    desk.teacher,
    desk.school.now,
    versions,
  );
  const key = await createPrivateKey(school.store, await authenticateLearner(school.store.db, code, token));
  return { school, code, path: privatePath(code, key) };
}

export async function schoolOfOne(
  course: string,
  edition: Edition,
  name: string,
  now: () => number,
  versions: Versions,
): Promise<Session & { school: School; code: string; className: string }> {
  const school = new School(await openMemoryStore(), now, versions);
  const className = `${edition.title} (preview)`;
  const code = newTrialCode();
  await school.store.transact(async (trx) => {
    await addVersion(
      trx,
      course,
      { ...edition, files: new Map() },
      { source: "browser", author: name, restores: null },
    );
    await createClass(trx, { course, name: className });
    await trx.updateTable("classes").set({ code }).execute();
  });
  const session = await joinClass(school, code, name);
  await school.store.transact((trx) => trx.updateTable("classes").set({ open_joining: 0 }).execute());
  return { school, code, className, ...session };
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
