import { appendEvents, type ClassEvent, lastEventNumber } from "../../store/log.ts";
import { scheduleOf, shiftedSchedule } from "../../teaching/assignments/schedule.ts";
import { toModelFile } from "../../teaching/model-file.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { checkReal, createClass, findClass, latestSyllabus, usesQLearning } from "../classes.ts";
import { audit } from "../people/audit.ts";
import type { School } from "../school.ts";
import { startingModel } from "../warm-start.ts";

export interface Copy {
  name: string;
  /** Every date moves by this many, and keeps its time of day. */
  days: number;
  warmStart: boolean;
}

/** Returns the new class's code. Exams go back to the course's rules, or last term's solutions would be on show. */
export async function copyClass(school: School, staff: Staff, { name, days, warmStart }: Copy): Promise<string> {
  checkTeaches(staff);
  checkReal(staff.class, "it cannot be copied. Open a new class of its course instead");
  const { db } = school.store;
  const { id, course } = staff.class;
  const { owner_id, open_joining } = await db
    .selectFrom("classes")
    .select(["owner_id", "open_joining"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  // A policy kept after a split is copied, and may have no use for the class's groups.
  const teaching = await school.withClass(id, ({ room: { syllabus, teaching } }) =>
    usesQLearning(syllabus.course, teaching) ? teaching : { ...teaching, groups: undefined },
  );
  const fresh = warmStart
    ? undefined
    : await startingModel(db, (await latestSyllabus(db, course.id)).course, { teaching });
  return school.withClass(id, async ({ room, questions, steering }, trx) => {
    const model = warmStart ? toModelFile(room, "real") : fresh;
    const code = await createClass(trx, { course: course.id, name, teaching, model, owner: owner_id ?? undefined });
    const copy = await findClass(trx, code);
    await trx.updateTable("classes").set({ open_joining }).where("id", "=", copy.id).execute();
    const at = school.now();
    const pauses = [...questions.paused].map(
      (question): ClassEvent => ({ type: "question-set", question, to: "paused", by: staff.session.name, at }),
    );
    const pages = [...steering.pages].map(
      ([task, state]): ClassEvent => ({ type: "steered", switch: state, task, on: true, by: staff.session.name, at }),
    );
    const facts = [...shiftedSchedule(scheduleOf(room), days, at), ...pauses, ...pages];
    await appendEvents(trx, copy.id, await lastEventNumber(trx, copy.id), facts);
    await audit(trx, staff, { action: "copied the class", detail: `as ${code}` });
    return code;
  });
}
