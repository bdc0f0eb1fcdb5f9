import Papa from "papaparse";
import type { Db } from "../store/tables.ts";
import type { Grade } from "../teaching/assignments/views.ts";
import { recordOf } from "../teaching/learner.ts";
import { statusOf } from "../teaching/progress.ts";
import type { ClassState } from "./class-state.ts";
import { type Gradebook, readGradebook } from "./gradebook.ts";
import { type GradeRow, type GradeTable, readGrades, type Viewpoint } from "./grades.ts";
import { mapInSlices } from "./slices.ts";

export const GRADE_FORMATS = ["plain", "moodle", "canvas"] as const;
export type GradeFormat = (typeof GRADE_FORMATS)[number];

type Row = (string | number | null)[];

const FORMULA_START = /^[=+\-@\t\r]/;
const rounded = (share: number): number => Number(share.toFixed(4));
const outOf100 = ({ share }: Grade): number => Number((100 * share).toFixed(2));

/** Each LMS adds up the columns itself, so they are the assignments, or else the one grade. */
const columnsOf = ({ assignments }: GradeTable): string[] =>
  assignments.length > 0 ? assignments.map(({ title }) => title) : ["tutorloop"];
const isIdentified = ({ student_id, email, login }: GradeRow): boolean => Boolean(student_id || email || login);
const marksOf = ({ standings, grading }: GradeRow): Grade[] => (standings.length > 0 ? standings : [grading]);

/**
 * Moodle asks which column names the user, and makes each new grade item out of 100. It refuses the whole file for one
 * row that names nobody. Those who have earned nothing are left out for that, and the rest come last, to be filled in.
 */
function moodle(table: GradeTable): Row[] {
  const identified = table.learners.filter(isIdentified);
  const unnamed = table.learners.filter((row) => !isIdentified(row));
  const rows = [...identified, ...unnamed.filter(({ grading }) => identified.length === 0 || grading.earned > 0)];
  return [
    ["Full name", "ID number", "Email address", "Username", ...columnsOf(table)],
    ...rows.map((row) => [row.name, row.student_id, row.email, row.login, ...marksOf(row).map(outOf100)]),
  ];
}

/** Canvas wants these five columns first. A topic is worth a point, so that its total is the grade. */
function canvas(table: GradeTable): Row[] {
  const marks = table.learners.map(marksOf);
  const columns = columnsOf(table);
  // Those who completed a topic that was later removed have more topics than the rest.
  const points = columns.map((_, column) =>
    marks.reduce((least, row) => Math.min(least, row[column]!.assigned), Infinity),
  );
  const possible = points.map((count) => (Number.isFinite(count) ? count : null));
  return [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", ...columns],
    ["Points Possible", null, null, null, null, ...possible],
    ...table.learners.map((row, index) => [
      ...[row.name, row.lms_id, row.student_id, row.login ?? row.email, row.section],
      ...marks[index]!.map(({ share }, column) => rounded(share * points[column]!)),
    ]),
  ];
}

/** A row at a time, as the whole has a cell for each learner and topic. */
function* plain({ room, members }: ClassState, { assignments, learners }: GradeTable, book: Gradebook): Generator<Row> {
  const { plans } = room.syllabus;
  const progressOf = new Map(book.learners.map((row) => [row.id, row]));
  const sectioned = learners.some(({ section }) => section !== null);
  yield [
    ...["learner", "name", "grade", "completed", "topics", "last active", ...plans.map(({ title }) => title)],
    ...(sectioned ? ["section"] : []),
    ...assignments.flatMap(({ title }) => [`${title}: score`, `${title}: late`]),
  ];
  for (const { id, name, section, grading, standings } of learners) {
    const [row, learner] = [progressOf.get(id), members.get(id)?.learner];
    // Someone may have come or gone between the readings.
    if (!row || !learner) continue;
    const lastActive = row.lastActiveAt === undefined ? null : new Date(row.lastActiveAt).toISOString();
    yield [
      ...[id, name, rounded(grading.share), row.completed, plans.length, lastActive],
      ...plans.map((plan) => {
        const { score } = recordOf(learner, plan.id);
        return score === undefined ? statusOf(learner, plan) : rounded(score);
      }),
      ...(sectioned ? [section] : []),
      ...standings.flatMap(({ share, late }) => [rounded(share), late]),
    ];
  }
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
export async function gradesCsv(db: Db, state: ClassState, from: Viewpoint, format: GradeFormat): Promise<string> {
  const table = await readGrades(db, state, from);
  const cells =
    format === "plain"
      ? plain(state, table, await readGradebook(db, from.classId, state, { brief: true }))
      : { moodle, canvas }[format](table);
  return (await mapInSlices(cells, (row) => `${Papa.unparse([row], { escapeFormulae: FORMULA_START })}\r\n`)).join("");
}
