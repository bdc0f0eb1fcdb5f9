import Papa from "papaparse";
import type { Db } from "../store/tables.ts";
import type { Grade } from "../teaching/assignments/views.ts";
import type { ClassState } from "./class-state.ts";
import { readGradebook } from "./gradebook.ts";
import { type GradeTable, readGrades, type Viewpoint } from "./grades.ts";
import { mapInSlices } from "./slices.ts";

export const GRADE_FORMATS = ["plain", "moodle", "canvas"] as const;
export type GradeFormat = (typeof GRADE_FORMATS)[number];

type Cells = (string | number | null)[][];

const FORMULA_START = /^[=+\-@\t\r]/;
const rounded = (share: number): number => Number(share.toFixed(4));
const outOf100 = ({ share }: Grade): number => Number((100 * share).toFixed(2));

/** Each LMS adds up the columns itself, so they are the assignments, or else the one grade. */
const columnsOf = ({ assignments }: GradeTable): string[] =>
  assignments.length > 0 ? assignments.map(({ title }) => title) : ["tutorloop"];
const marksOf = ({ standings, grading }: GradeTable["learners"][number]): Grade[] =>
  standings.length > 0 ? standings : [grading];

/**
 * Moodle asks which column names the user, and makes each new grade item out of 100. It refuses the whole file for one
 * row that names nobody. Those who have earned nothing are left out for that, and the rest come last, to be filled in.
 */
function moodle(table: GradeTable): Cells {
  const identified = table.learners.filter(({ student_id, email, login }) => student_id || email || login);
  const unnamed = table.learners.filter((row) => !identified.includes(row));
  const rows = [...identified, ...unnamed.filter(({ grading }) => identified.length === 0 || grading.earned > 0)];
  return [
    ["Full name", "ID number", "Email address", "Username", ...columnsOf(table)],
    ...rows.map((row) => [row.name, row.student_id, row.email, row.login, ...marksOf(row).map(outOf100)]),
  ];
}

/** Canvas wants these five columns first. A topic is worth a point, so that its total is the grade. */
function canvas(table: GradeTable): Cells {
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

async function plain(
  db: Db,
  state: ClassState,
  from: Viewpoint,
  { assignments, learners }: GradeTable,
): Promise<Cells> {
  const { topics, learners: progress } = await readGradebook(db, from.classId, state);
  const progressOf = new Map(progress.map((row) => [row.id, row]));
  const sectioned = learners.some(({ section }) => section !== null);
  return [
    [
      ...["learner", "name", "grade", "completed", "topics", "last active", ...topics.map(({ title }) => title)],
      ...(sectioned ? ["section"] : []),
      ...assignments.flatMap(({ title }) => [`${title}: score`, `${title}: late`]),
    ],
    // Someone may have come or gone between the two readings.
    ...learners
      .filter(({ id }) => progressOf.has(id))
      .map(({ id, name, section, grading, standings }) => {
        const row = progressOf.get(id)!;
        const lastActive = row.lastActiveAt === undefined ? null : new Date(row.lastActiveAt).toISOString();
        return [
          ...[id, name, rounded(grading.share), row.completed, topics.length, lastActive],
          ...row.topics.map(({ status, score }) => (score === undefined ? status : rounded(score))),
          ...(sectioned ? [section] : []),
          ...standings.flatMap(({ share, late }) => [rounded(share), late]),
        ];
      }),
  ];
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
export async function gradesCsv(db: Db, state: ClassState, from: Viewpoint, format: GradeFormat): Promise<string> {
  const table = await readGrades(db, state, from);
  const cells = format === "plain" ? await plain(db, state, from, table) : { moodle, canvas }[format](table);
  return (await mapInSlices(cells, (row) => `${Papa.unparse([row], { escapeFormulae: FORMULA_START })}\r\n`)).join("");
}
