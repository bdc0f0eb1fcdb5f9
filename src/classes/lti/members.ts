import { sha256 } from "../../store/files.ts";
import type { Db } from "../../store/tables.ts";
import type { ClassState } from "../class-state.ts";
import { enrol } from "../learners.ts";
import type { LmsPerson } from "./launch.ts";

/** For someone whose name the LMS keeps to itself. It tells them apart, and stays the same. */
export const standInName = (title: string, subject: string): string =>
  `${title} ${Buffer.from(sha256(subject), "base64url").toString("hex", 0, 3).toUpperCase()}`;

export interface Member {
  enrolmentId: string;
  accountId: string;
}

/** After a merge, the place that they continue in. */
function findMember(db: Db, classId: string, subject: string): Promise<Member | undefined> {
  return db
    .selectFrom("lti_members")
    .innerJoin("enrolments as own", "own.id", "enrolment_id")
    .innerJoin("enrolments as used", (join) =>
      join.on((row) => row("used.id", "=", row.fn.coalesce("own.merged_into", "own.id"))),
    )
    .select(["used.id as enrolmentId", "used.account_id as accountId"])
    .where("lti_members.class_id", "=", classId)
    .where("subject", "=", subject)
    .executeTakeFirst();
}

/** Within `withClass`. Finds or enrols a learner, and takes over what the LMS says of them. */
export async function ensureMember(
  trx: Db,
  state: ClassState,
  classId: string,
  { subject, name, email, studentId }: LmsPerson,
  { at, arrives }: { at: number /** False for a line of a roster. */; arrives: boolean },
): Promise<Member> {
  let member = await findMember(trx, classId, subject);
  const awaited = arrives ? 0 : member ? undefined : 1;
  if (!member) {
    const { id, accountId } = await enrol(trx, classId, name ?? standInName("Learner", subject));
    await state.join(trx, id, at);
    member = { enrolmentId: id, accountId };
  } else if (name) await trx.updateTable("accounts").set({ name }).where("id", "=", member.accountId).execute();
  await trx
    .insertInto("lti_members")
    .values({ class_id: classId, subject, enrolment_id: member.enrolmentId })
    .onConflict((conflict) => conflict.columns(["class_id", "subject"]).doUpdateSet({ left_at: null }))
    .execute();
  const details = { email, student_id: studentId, awaited };
  if (Object.values(details).some((value) => value !== undefined)) {
    await trx.updateTable("enrolments").set(details).where("id", "=", member.enrolmentId).execute();
  }
  return member;
}

/** For a learner's export. */
export function lmsIdentityOf(db: Db, enrolmentId: string): Promise<{ issuer: string; subject: string } | undefined> {
  return db
    .selectFrom("lti_members")
    .innerJoin("lti_contexts", "lti_contexts.class_id", "lti_members.class_id")
    .innerJoin("lti_platforms", "lti_platforms.id", "platform_id")
    .select(["issuer", "subject", "left_at as leftAt"])
    .where("enrolment_id", "=", enrolmentId)
    .executeTakeFirst();
}
