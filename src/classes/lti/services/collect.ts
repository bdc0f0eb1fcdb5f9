import type { Db } from "../../../store/tables.ts";
import type { ClassState } from "../../class-state.ts";
import type { School } from "../../school.ts";
import type { Target } from "../links.ts";
import { hasFinishedAny, partsOf, type Score, scoreOf } from "./score.ts";

/** A score, and the address of the column that it is for. */
export type Queued = Score & { column: string };

/** Moodle compares timestamps in whole seconds, and refuses one that is not later than the last. */
export const secondAfter = (at: number): number => 1000 * (Math.floor(at / 1000) + 1);

export const columnsOf = (db: Db, classId: string) =>
  db
    .selectFrom("lti_line_items as item")
    .innerJoin("lti_links", "lti_links.id", "link_id")
    .select(["item.id", "item.title", "url", "graded_to", "error", "target_json"])
    .where("class_id", "=", classId)
    .orderBy("item.title");

/** The classes with a column whose cursor is behind the log. */
export async function classesBehind(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("lti_line_items as item")
    .select("class_id")
    .distinct()
    .where("url", "is not", null)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("events")
          .select("number")
          .whereRef("events.class_id", "=", "item.class_id")
          .whereRef("number", ">", "graded_to"),
      ),
    )
    .execute();
  return rows.map(({ class_id }) => class_id);
}

/** Whose grades the events after `cursor` may have changed. Undefined is everyone's. */
async function changedSince(db: Db, classId: string, cursor: number): Promise<Set<string> | undefined> {
  if (cursor === 0) return undefined;
  const events = await db
    .selectFrom("events")
    .select("learner")
    .distinct()
    .where("class_id", "=", classId)
    .where("number", ">", cursor)
    .where("type", "not in", ["issued", "responded"])
    .execute();
  const learners = events.flatMap(({ learner }) => learner ?? []);
  return learners.length < events.length ? undefined : new Set(learners);
}

/**
 * Brings the queue up to the class's log. The cursors move in the same transaction, so a crash loses nothing, and a
 * learner's own requests do none of this. `everyone` also finds changes that are in no event, such as a new section.
 */
export function collectGrades(school: School, classId: string, { everyone = false } = {}): Promise<void> {
  return school.withClass(classId, async (state, trx) => {
    const columns = await columnsOf(trx, classId).where("url", "is not", null).execute();
    if (columns.length === 0) return;
    const cursor = everyone ? 0 : Math.min(...columns.map(({ graded_to }) => graded_to));
    const changed = await changedSince(trx, classId, cursor);
    if (changed?.size !== 0) {
      const survivors = changed && new Set([...changed].map((id) => state.survivorOf(id)));
      const members = (
        await trx.selectFrom("lti_members").selectAll().where("class_id", "=", classId).execute()
      ).filter(({ enrolment_id }) => survivors?.has(state.survivorOf(enrolment_id)) ?? true);
      for (const column of columns) await queueColumn(trx, state, column, members, school.now());
    }
    await trx
      .updateTable("lti_line_items")
      .set({ graded_to: state.head })
      .where("class_id", "=", classId)
      .where("url", "is not", null)
      .execute();
  });
}

async function queueColumn(
  trx: Db,
  state: ClassState,
  { id, url, target_json }: { id: string; url: string | null; target_json: string },
  members: { subject: string; enrolment_id: string }[],
  now: number,
): Promise<void> {
  const target: Target = JSON.parse(target_json);
  const parts = partsOf(state.room, target);
  // Deleting an assignment or a folder leaves the LMS with the grades that it has.
  if (parts.length === 0 || members.length === 0) return;
  const rows = await trx
    .selectFrom("lti_grades")
    .select(["subject", "score_json", "changed_at", "sent_at"])
    .where("line_item_id", "=", id)
    .where(
      "subject",
      "in",
      members.map(({ subject }) => subject),
    )
    .execute();
  const queued = new Map(rows.map((row) => [row.subject, row]));
  for (const { subject, enrolment_id } of members) {
    const learner = state.learner(state.survivorOf(enrolment_id));
    const score = scoreOf(state.room, learner, target, parts);
    // A class's first assignment, which a late link may bring, must not wipe out the grade for earlier work.
    if (target.kind === "course" && score.share === undefined && hasFinishedAny(learner)) continue;
    const score_json = JSON.stringify({ ...score, column: url! } satisfies Queued);
    const before = queued.get(subject);
    if (before ? before.score_json === score_json : score.share === undefined) continue;
    const { submittedAt: earlierWork = 0 }: Partial<Queued> = JSON.parse(before?.score_json ?? "{}");
    const at = score.submittedAt !== undefined && score.submittedAt > earlierWork ? score.submittedAt : now;
    const changed_at = before ? Math.max(at, secondAfter(Math.max(before.changed_at, before.sent_at ?? 0))) : at;
    const values = { score_json, changed_at, due_at: now };
    await trx
      .insertInto("lti_grades")
      .values({ line_item_id: id, subject, enrolment_id, ...values })
      .onConflict((conflict) => conflict.columns(["line_item_id", "subject"]).doUpdateSet(values))
      .execute();
  }
}
