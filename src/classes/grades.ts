import { naturalOrder } from "../course/names.ts";
import type { Db, Tables } from "../store/tables.ts";
import { gradeOf, standingsOf } from "../teaching/assignments/grade.ts";
import { type Schedule, scheduleOf } from "../teaching/assignments/schedule.ts";
import type { Grade, Standing } from "../teaching/assignments/views.ts";
import { createLearner } from "../teaching/learner.ts";
import type { ClassState } from "./class-state.ts";
import { mapInSlices } from "./slices.ts";

export interface GradeRow
  extends Pick<Tables["enrolments"], "id" | "section" | "email" | "student_id" | "lms_id" | "login"> {
  name: string;
  grading: Grade;
  /** In the order of the assignments. */
  standings: Standing[];
}

export interface GradeTable extends Schedule {
  learners: GradeRow[];
}

export interface Viewpoint {
  classId: string;
  at: number;
  sees(enrolmentId: string): boolean;
}

/** Learners by assignments, in order of name. Call it outside any transaction. */
export async function readGrades(db: Db, state: ClassState, { classId, at, sees }: Viewpoint): Promise<GradeTable> {
  const { room, members } = state;
  const schedule = scheduleOf(room);
  const places = await db
    .selectFrom("enrolments")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["enrolments.id", "name", "section", "email", "student_id", "lms_id", "login"])
    .where("class_id", "=", classId)
    .where("merged_into", "is", null)
    .orderBy("created_at")
    .orderBy("account_id")
    .execute();
  const seen = places.filter(({ id }) => sees(id));
  const learners = await mapInSlices(seen, (place): GradeRow => {
    const learner = members.get(place.id)?.learner ?? createLearner(place.id);
    const standings = standingsOf(room, learner, at);
    return { ...place, grading: gradeOf(room, learner, standings), standings };
  });
  return { ...schedule, learners: learners.sort((a, b) => naturalOrder(a.name, b.name)) };
}
