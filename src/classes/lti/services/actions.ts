import { TutorError } from "../../../error.ts";
import type { Staff } from "../../access.ts";
import { audit } from "../../people/audit.ts";
import type { School } from "../../school.ts";
import { findPlatform } from "../platforms.ts";
import { collectGrades, columnsOf, secondAfter } from "./collect.ts";
import { mayProvide } from "./columns.ts";
import { COLUMN_GONE } from "./post-score.ts";
import { gradesOf, linkedContext } from "./report.ts";
import { syncRoster } from "./roster.ts";
import type { ResendRequest } from "./views.ts";

const noSuchColumn = (): TutorError => new TutorError("not-found", "This class has no such column.");

/** Makes grades due now, whether they had failed or arrived. A column that the LMS has lost is made again. */
export async function resendGrades(school: School, staff: Staff, request: ResendRequest): Promise<void> {
  const { column, subject, onlyFailed } = request;
  const context = await linkedContext(school.store.db, staff);
  await collectGrades(school, staff.class.id, { everyone: true });
  await school.store.transact(async (trx) => {
    const columns = (await columnsOf(trx, staff.class.id).execute()).filter(({ id }) => id === (column ?? id));
    if (column !== undefined && columns.length === 0) throw noSuchColumn();
    let count = 0;
    for (const { id, url } of columns) {
      const all = await gradesOf(trx, staff.class.id).selectAll("grade").where("line_item_id", "=", id).execute();
      const rows = all.filter((row) => row.subject === (subject ?? row.subject) && (row.error || !onlyFailed));
      if (!url || (mayProvide(context) && rows.some(({ error }) => error?.startsWith(COLUMN_GONE)))) {
        await trx
          .updateTable("lti_line_items")
          .set({ url: null, graded_to: 0, due_at: 0, error: null })
          .where("id", "=", id)
          .execute();
      }
      for (const row of rows) {
        // One that has not arrived yet keeps its date.
        const since = row.sent_json === row.score_json ? Math.max(row.changed_at, school.now()) : row.changed_at;
        await trx
          .updateTable("lti_grades")
          .set({ due_at: school.now(), attempts: 0, error: null, changed_at: secondAfter(since) })
          .where((grade) => grade.and({ line_item_id: id, subject: row.subject }))
          .execute();
      }
      count += rows.length;
    }
    await audit(trx, staff, { action: "resent grades to the LMS", detail: String(count) });
  });
}

/** For a link that was deleted in the LMS. If it is ever opened again, it comes back. */
export async function forgetColumn(school: School, staff: Staff, id: string): Promise<void> {
  await linkedContext(school.store.db, staff);
  await school.store.transact(async (trx) => {
    const gone = await trx
      .deleteFrom("lti_line_items")
      .where((row) => row.and({ id, class_id: staff.class.id }))
      .returning("title")
      .executeTakeFirst();
    if (!gone) throw noSuchColumn();
    await audit(trx, staff, { action: "stopped sending grades to a column", detail: gone.title });
  });
}

export async function syncRosterNow(school: School, staff: Staff): Promise<void> {
  const { members_url, platform_id } = await linkedContext(school.store.db, staff);
  if (!members_url) throw new TutorError("invalid", "The LMS does not share this course's roster with tutorloop.");
  await syncRoster({ school, platform: await findPlatform(school.store.db, platform_id) }, staff.class.id, members_url);
}
