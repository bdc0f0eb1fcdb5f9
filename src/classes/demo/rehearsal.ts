import type { Selectable } from "kysely";
import { appendEvents } from "../../store/log.ts";
import { openMemoryStore } from "../../store/store.ts";
import type { Db, Tables } from "../../store/tables.ts";
import type { Assigned } from "../../teaching/assignments/events.ts";
import type { Syllabus } from "../../teaching/syllabus.ts";
import { DAY_MS } from "../../time.ts";
import { ClassState } from "../class-state.ts";
import { startSplit } from "../comparison/splits.ts";
import { newId, newJoinCode } from "../identifiers.ts";
import { Versions } from "../versions.ts";
import { type Scenario, TERM_DAYS } from "./scenarios.ts";
import { playTerm } from "./term.ts";

export interface Script {
  course: Tables["courses"];
  version: Tables["course_versions"];
  scenario: Scenario;
  now: number;
}

/** All that a class is stored in, each table after those that it refers to. */
export const CLASS_TABLES = ["classes", "accounts", "enrolments", "events", "snapshots"] as const;
export type ClassRows = { [Table in (typeof CLASS_TABLES)[number]]: Selectable<Tables[Table]>[] };

const SECTIONS = ["A", "B", "C"];

/** Runs a simulated class's whole term in a database of its own, in memory. It is a worker thread's job. */
export default async function rehearse({ course, version, scenario, now }: Script): Promise<ClassRows> {
  const store = await openMemoryStore();
  const at = now - TERM_DAYS * DAY_MS;
  const classId = newId();
  try {
    return await store.transact(async (trx) => {
      await trx.insertInto("courses").values(course).execute();
      await trx.insertInto("course_versions").values(version).execute();
      await trx
        .insertInto("classes")
        .values({
          id: classId,
          code: newJoinCode(),
          name: `Simulated class: ${course.title}`,
          course_id: course.id,
          seed: "demo",
          teaching_json: "{}",
          open_joining: 0,
          simulated: 1,
          created_at: at,
        })
        .execute();
      await appendEvents(trx, classId, 0, [{ type: "published", version: version.id, at }]);
      const state = await ClassState.load(trx, classId, new Versions());
      await state.append(trx, assignmentsOf(scenario, state.room.syllabus, at));
      if (scenario.pinned)
        await state.append(trx, [
          { type: "steered", switch: "pinned", task: scenario.pinned, on: true, by: "demo", at },
        ]);
      if (scenario.comparison) await startSplit(state, trx, scenario.comparison, at);
      for (let number = 1; number <= scenario.learners; number++)
        await state.join(trx, await enrolSimulated(trx, classId, course.id, number, at), at);
      await playTerm(state, trx, scenario, at, now);
      await state.replaceSnapshot(trx);
      const tables = CLASS_TABLES.map(async (table) => [table, await trx.selectFrom(table).selectAll().execute()]);
      return Object.fromEntries(await Promise.all(tables));
    });
  } finally {
    await store.close();
  }
}

/** The ids are fixed because the tutor's draws are seeded from them, so every demo shows the same class. */
async function enrolSimulated(trx: Db, classId: string, course: string, number: number, at: number): Promise<string> {
  const id = `simulated${course.replaceAll("-", "")}${number}`;
  const account = { id: newId(), name: `Simulated learner ${number}`, role: "learner", created_at: at } as const;
  await trx.insertInto("accounts").values(account).execute();
  await trx
    .insertInto("enrolments")
    .values({ id, class_id: classId, account_id: account.id, section: SECTIONS[number % SECTIONS.length] })
    .execute();
  return id;
}

/** The sample may have been edited since it was first served. */
function assignmentsOf({ assignments }: Scenario, syllabus: Syllabus, at: number): Assigned[] {
  const dateOf = (day: number): string => new Date(at + day * DAY_MS).toISOString().slice(0, 10);
  return assignments.flatMap(({ title, opens, due, ...terms }) => {
    const topics = terms.topics.filter((id) => syllabus.topics.has(id));
    if (topics.length === 0) return [];
    const dates = { opens: `${dateOf(opens)}T00:00`, due: `${dateOf(due)}T23:59` };
    return { type: "assigned", assignment: newId(), title, topics, folders: [], ...dates, lateCounts: true, at };
  });
}
