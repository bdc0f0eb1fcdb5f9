import type { Selectable } from "kysely";
import { TutorError } from "../../../error.ts";
import type { Db, Tables } from "../../../store/tables.ts";
import { checkTeaches, type Staff } from "../../access.ts";
import { listPlaces } from "../../people/places.ts";
import type { School } from "../../school.ts";
import type { Target } from "../links.ts";
import { columnsOf } from "./collect.ts";
import { mayProvide } from "./columns.ts";
import { partsOf, untaughtIn } from "./score.ts";
import type { ClassLms, LmsColumn, LmsGrade, LmsSummary } from "./views.ts";

const contextOf = (db: Db, classId: string) =>
  db
    .selectFrom("lti_contexts")
    .innerJoin("lti_platforms", "lti_platforms.id", "platform_id")
    .selectAll("lti_contexts")
    .select(["name", "quiet_until"])
    .where("class_id", "=", classId)
    .executeTakeFirst();

type Context = NonNullable<Awaited<ReturnType<typeof contextOf>>>;

export async function linkedContext(db: Db, staff: Staff): Promise<Context> {
  checkTeaches(staff);
  const context = await contextOf(db, staff.class.id);
  if (!context) throw new TutorError("not-found", "This class is not linked to an LMS.");
  return context;
}

export const gradesOf = (db: Db, classId: string) =>
  db
    .selectFrom("lti_grades as grade")
    .innerJoin("lti_members as member", (join) =>
      join.onRef("member.enrolment_id", "=", "grade.enrolment_id").onRef("member.subject", "=", "grade.subject"),
    )
    .where("class_id", "=", classId);

/** Undefined for a class that is not linked, and for an assistant. */
export async function summariseLms(db: Db, staff: Staff): Promise<LmsSummary | undefined> {
  const context = staff.role === "assistant" ? undefined : await contextOf(db, staff.class.id);
  if (!context) return undefined;
  const grades = gradesOf(db, staff.class.id).select("error").where("left_at", "is", null);
  const columns = columnsOf(db, staff.class.id).where("url", "is", null);
  const failed = [
    ...(await grades.where("error", "is not", null).execute()),
    ...(await columns.where("error", "is not", null).execute()),
  ];
  return { name: context.name, failures: failed.length + Number(context.roster_error !== null) };
}

function viewGrade(
  row: Selectable<Tables["lti_grades"]>,
  hasLeft: boolean,
  quietUntil: number,
): Omit<LmsGrade, "learner" | "name"> {
  const unsent = hasLeft ? "held" : row.error ? "failed" : "waiting";
  return {
    subject: row.subject,
    status: row.due_at === null && !row.error ? "sent" : unsent,
    share: JSON.parse(row.score_json).share,
    sentShare: JSON.parse(row.sent_json ?? "{}").share,
    sentAt: row.sent_at ?? undefined,
    error: row.error ?? undefined,
    retryAt: row.due_at === null || hasLeft ? undefined : Math.max(row.due_at, quietUntil),
  };
}

export async function readLms(school: School, staff: Staff): Promise<ClassLms> {
  const { id: classId } = staff.class;
  const context = await linkedContext(school.store.db, staff);
  return school.withClass(classId, async (state, trx) => {
    const places = new Map((await listPlaces(trx, classId)).map((place, rank) => [place.id, { ...place, rank }]));
    const inOrder = <Row extends { enrolment_id: string }>(rows: Row[]) =>
      rows
        .map((row) => ({ row, place: places.get(state.survivorOf(row.enrolment_id))! }))
        .sort((a, b) => a.place.rank - b.place.rank);
    const members = inOrder(await trx.selectFrom("lti_members").selectAll().where("class_id", "=", classId).execute());
    const grades = inOrder(await gradesOf(trx, classId).selectAll("grade").select("left_at").execute());
    const columns = (await columnsOf(trx, classId).execute()).map(
      ({ id, title, url, error, target_json }): LmsColumn => {
        const target: Target = JSON.parse(target_json);
        const missing = error ? "failed" : mayProvide(context) ? "waiting" : "ungraded";
        return {
          id,
          title,
          kind: target.kind,
          status: !url ? missing : partsOf(state.room, target).length > 0 ? "linked" : "orphaned",
          unassigned: untaughtIn(state.room, target).length,
          error: url ? undefined : (error ?? undefined),
          grades: grades
            .filter(({ row }) => row.line_item_id === id)
            .map(({ row, place }) => ({
              learner: place.id,
              name: place.name,
              ...viewGrade(row, row.left_at !== null, context.quiet_until),
            })),
        };
      },
    );
    return {
      name: context.name,
      columns,
      roster: {
        offered: context.members_url !== null,
        syncedAt: context.roster_at ?? undefined,
        error: context.roster_error ?? undefined,
        members: members.map(({ row: { subject, left_at }, place: { name, awaited } }) => ({
          subject,
          name,
          status: left_at !== null ? "left" : awaited ? "awaited" : "in",
        })),
      },
    };
  });
}
