import { TutorError } from "../../error.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { checkRole, postIn, type Staff, staffIn } from "../access.ts";
import { type ClassRecord, listClasses } from "../classes.ts";
import { listCourses } from "../publish.ts";
import type { StaffRole, StaffSession } from "../teachers.ts";
import { audit } from "./audit.ts";
import { readRoster } from "./places.ts";
import { findPerson } from "./staff.ts";

/** Whether this person may edit a course, by its id. */
export async function editableBy(db: Db, { accountId, role }: StaffSession): Promise<(course: string) => boolean> {
  if (role === "administrator") return () => true;
  const owned = await db.selectFrom("course_owners").select("course_id").where("account_id", "=", accountId).execute();
  return (course) => owned.some(({ course_id }) => course_id === course);
}

export async function setCourseOwner(trx: Db, course: string, owner: string | null): Promise<void> {
  await trx.deleteFrom("course_owners").where("course_id", "=", course).execute();
  if (owner !== null) await trx.insertInto("course_owners").values({ course_id: course, account_id: owner }).execute();
}

/** The published courses that this person may open a class on: their own, and those of their classes. */
export async function coursesOf(db: Db, session: StaffSession): Promise<{ id: string; title: string }[]> {
  const mayEdit = await editableBy(db, session);
  const taught = await db.selectFrom("classes").select("course_id").where("owner_id", "=", session.accountId).execute();
  return (await listCourses(db)).filter(({ id }) => mayEdit(id) || taught.some(({ course_id }) => course_id === id));
}

/** A warm start from another class reads that class's model. */
export async function checkMayOpenClass(
  db: Db,
  session: StaffSession,
  course: string,
  warmStart = "none",
): Promise<void> {
  if (!(await coursesOf(db, session)).some(({ id }) => id === course)) {
    throw new TutorError("not-found", `No course "${course}" of yours has been published.`);
  }
  if (warmStart !== "none" && warmStart !== "simulated") await staffIn(db, session, warmStart, "teach");
}

/** Newest first, each with the number of learners that this person sees. */
export async function classesOf(
  db: Db,
  session: StaffSession,
): Promise<(ClassRecord & { role: StaffRole; learners: number; openJoining: boolean })[]> {
  const classes = [];
  for (const record of await listClasses(db)) {
    const post = await postIn(db, session, record.id);
    if (!post) continue;
    const { learners, openJoining } = await readRoster(db, { class: record, ...post });
    classes.push({ ...record, role: post.role, learners: learners.length, openJoining });
  }
  return classes.reverse();
}

/** The course goes with the last of its classes, unless it is another teacher's own. */
export function handOver(store: Store, staff: Staff, personId: string | null): Promise<void> {
  checkRole(staff.session, "administrator");
  const { id, course } = staff.class;
  return store.transact(async (trx) => {
    const person = personId === null ? undefined : await findPerson(trx, personId);
    if (person?.role === "assistant") {
      throw new TutorError("invalid", `${person.name} is an assistant. Only a teacher can be given a class.`);
    }
    const classes = await trx
      .selectFrom("classes")
      .select(["id", "owner_id"])
      .where("course_id", "=", course.id)
      .execute();
    const author = await trx
      .selectFrom("course_owners")
      .innerJoin("accounts", "accounts.id", "account_id")
      .select("id")
      .where("course_id", "=", course.id)
      .where("role", "=", "teacher")
      .executeTakeFirst();
    const goesAlong = classes.every((other) =>
      other.id === id ? !author || other.owner_id === author.id : other.owner_id === personId,
    );
    if (goesAlong) await setCourseOwner(trx, course.id, personId);
    await trx.updateTable("classes").set({ owner_id: personId }).where("id", "=", id).execute();
    const detail = `to ${person?.name ?? "the administrators"}${goesAlong ? ", with its course" : ""}`;
    await audit(trx, staff, { action: "handed the class over", detail });
  });
}
