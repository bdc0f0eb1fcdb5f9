import type { Db } from "../../../store/tables.ts";
import type { Queued } from "./collect.ts";

/** For the export of a learner's data: their grades in the queue. */
export async function lmsGradesOf(db: Db, enrolmentId: string): Promise<object[]> {
  const rows = await db
    .selectFrom("lti_grades as grade")
    .innerJoin("lti_line_items as item", "item.id", "line_item_id")
    .select(["title", "subject", "score_json", "sent_json", "sent_at", "grade.error"])
    .where("enrolment_id", "=", enrolmentId)
    .orderBy("title")
    .execute();
  return rows.map(({ title, subject, score_json, sent_json, sent_at, error }) => {
    const { share, submittedAt }: Queued = JSON.parse(score_json);
    const sentShare = JSON.parse(sent_json ?? "{}").share;
    return { column: title, subject, share, submittedAt, sentShare, sentAt: sent_at, error };
  });
}

/** The enrolments of those who have left the LMS's course. After a merge, that takes all their identities. */
export async function leaversOf(db: Db, classId: string): Promise<Set<string>> {
  const members = await db
    .selectFrom("lti_members")
    .innerJoin("enrolments", "enrolments.id", "enrolment_id")
    .select(["id", "merged_into", "left_at"])
    .where("lti_members.class_id", "=", classId)
    .execute();
  const leavers = new Set(members.map(({ id, merged_into }) => merged_into ?? id));
  for (const { id, merged_into, left_at } of members) if (left_at === null) leavers.delete(merged_into ?? id);
  return leavers;
}
