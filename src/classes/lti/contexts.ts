import { TutorError } from "../../error.ts";
import type { Db } from "../../store/tables.ts";
import { createClass, findClass } from "../classes.ts";
import type { Launch } from "./launch.ts";

export interface ContextClass {
  id: string;
  code: string;
  course: string;
}

/** The classes of the LMS course that a launch comes from, oldest first. */
export async function classesOfContext(db: Db, { platform, deploymentId, context }: Launch): Promise<ContextClass[]> {
  if (!context) return [];
  return db
    .selectFrom("lti_contexts")
    .innerJoin("classes", "classes.id", "class_id")
    .select(["classes.id", "code", "classes.course_id as course"])
    .where("platform_id", "=", platform.id)
    .where("deployment_id", "=", deploymentId)
    .where("context_id", "=", context.id)
    .orderBy("created_at")
    .execute();
}

/** Finds or opens the class, closed to joining by code, and notes where its services are. */
export async function ensureClass(trx: Db, launch: Launch, course: string): Promise<ContextClass> {
  const { platform, deploymentId, context, grades, membersUrl } = launch;
  if (!context) throw new TutorError("invalid", "This link is not in a course. Add it to a course in the LMS.");
  const services = {
    line_items_url: grades?.lineItemsUrl,
    members_url: membersUrl,
    scopes_json: grades && JSON.stringify(grades.scopes),
  };
  const known = (await classesOfContext(trx, launch)).find((other) => other.course === course);
  if (known) {
    if (grades || membersUrl)
      await trx.updateTable("lti_contexts").set(services).where("class_id", "=", known.id).execute();
    return known;
  }
  const { id, code } = await findClass(trx, await createClass(trx, { course, name: context.title }));
  await trx.updateTable("classes").set({ open_joining: 0 }).where("id", "=", id).execute();
  await trx
    .insertInto("lti_contexts")
    .values({
      class_id: id,
      platform_id: platform.id,
      deployment_id: deploymentId,
      context_id: context.id,
      course_id: course,
      ...services,
      scopes_json: services.scopes_json ?? "[]",
    })
    .execute();
  return { id, code, course };
}

export async function isInLms(db: Db, classId: string): Promise<boolean> {
  return !!(await db.selectFrom("lti_contexts").select("class_id").where("class_id", "=", classId).executeTakeFirst());
}
