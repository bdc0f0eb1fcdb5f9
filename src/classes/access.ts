import { TutorError } from "../error.ts";
import type { Db } from "../store/tables.ts";
import { type ClassRecord, findClass } from "./classes.ts";
import type { StaffRole, StaffSession } from "./teachers.ts";

/** Leave to work in one class. */
export interface Staff {
  class: ClassRecord;
  session: StaffSession;
  /** In this class: a teacher may be an assistant in a colleague's. */
  role: StaffRole;
  /** The sections that an assistant is kept to, or null for the whole class. */
  sections: string[] | null;
  /** False for an id that is not of this class. */
  sees(enrolmentId: string): boolean;
}

export async function staffIn(db: Db, session: StaffSession, code: string, need: "assist" | "teach"): Promise<Staff> {
  const record = await findClass(db, code);
  const post = await postIn(db, session, record.id);
  if (!post) throw new TutorError("forbidden", "This is not one of your classes.");
  if (need === "teach") checkTeaches(post);
  const { sections } = post;
  const places = await db
    .selectFrom("enrolments")
    .select(["id", "section", "merged_into"])
    .where("class_id", "=", record.id)
    .execute();
  const own = new Set(places.filter(({ section }) => covers(sections, section)).map(({ id }) => id));
  // A duplicate's log goes with its survivor's section.
  const seen = new Set(places.filter(({ id, merged_into }) => own.has(merged_into ?? id)).map(({ id }) => id));
  return { class: record, session, ...post, sees: (id) => seen.has(id) };
}

export const covers = (sections: Staff["sections"], section: string | null): boolean =>
  sections === null || (section !== null && sections.includes(section));

/** A learner of another section is refused like one who does not exist. */
export function checkSees({ sees }: Staff, enrolmentId: string): void {
  if (!sees(enrolmentId)) throw new TutorError("not-found", "This class has no such learner.");
}

export function checkTeaches({ role }: Pick<Staff, "role">): void {
  if (role === "assistant") throw new TutorError("forbidden", "Only the class's teacher can do this.");
}

export async function postIn(
  db: Db,
  { accountId, role }: Pick<StaffSession, "accountId" | "role">,
  classId: string,
): Promise<Pick<Staff, "role" | "sections"> | undefined> {
  if (role === "administrator") return { role, sections: null };
  const { owner_id, sections_json, teaches } = await db
    .selectFrom("classes")
    .leftJoin("assistants", (join) => join.onRef("class_id", "=", "classes.id").on("account_id", "=", accountId))
    .select(["owner_id", "sections_json", "teaches"])
    .where("classes.id", "=", classId)
    .executeTakeFirstOrThrow();
  if (owner_id === accountId || teaches) return { role: "teacher", sections: null };
  return sections_json === null ? undefined : { role: "assistant", sections: JSON.parse(sections_json) };
}

export function checkRole({ role }: StaffSession, need: "teacher" | "administrator"): void {
  if (role === "administrator" || role === need) return;
  throw new TutorError("forbidden", `Only ${need === "teacher" ? "a teacher" : "an administrator"} can do this.`);
}
