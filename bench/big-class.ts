import { join } from "node:path";
import { createClass, findClass } from "../src/classes/classes.ts";
import { startSplit } from "../src/classes/comparison/splits.ts";
import { publishFolder, readFolder } from "../src/classes/folders.ts";
import { joinClass } from "../src/classes/learners.ts";
import { School } from "../src/classes/school.ts";
import { openStore } from "../src/store/store.ts";
import type { Classroom } from "../src/teaching/classroom.ts";
import type { SplitTerms } from "../src/teaching/comparison/facts.ts";
import type { LessonEvent } from "../src/teaching/events.ts";
import { judge } from "../src/teaching/judge.ts";
import type { Learner } from "../src/teaching/learner.ts";
import { advance } from "../src/teaching/loop.ts";
import { viewStep } from "../src/teaching/present.ts";
import { type Random, seededRandom } from "../src/teaching/random.ts";
import { type Files, responseTo, scratchFolder, topicFile, writeFiles } from "../test/server/course.ts";

export const WEEKS = 12;
export const WEEK_MS = 7 * 86_400_000;
export const TERM_START = Date.UTC(2027, 0, 11);
const TOPICS_A_WEEK = 8;
const EVENTS_EACH = 1000;

export interface BigClass {
  school: School;
  code: string;
  classId: string;
  /** The course's folder and the store's. */
  course: string;
  data: string;
  /** Each learner's bearer token. */
  tokens: string[];
}

/** Folders `week-1`…, and topics `topic-1-1`…, each with checks `check-0` to `check-11`. */
function termCourse(): Files {
  const files: Files = { "course.yaml": "title: A term of sums\nlanguage: en\n" };
  for (let week = 1; week <= WEEKS; week++) {
    for (let topic = 1; topic <= TOPICS_A_WEEK; topic++)
      files[`${week}-week-${week}/${topic}-topic-${week}-${topic}.md`] = topicFile(`Topic ${week}.${topic}`);
  }
  return files;
}

/** One step, rightly answered with this chance. A learner who has finished practises. */
function takeStep(room: Classroom, learner: Learner, at: number, skill: number, random: Random): LessonEvent[] {
  const { syllabus } = room;
  const step = viewStep(syllabus, learner.step!);
  const response =
    step.type === "done" && step.reason === "complete"
      ? { topic: syllabus.plans[Math.floor(random() * syllabus.plans.length)]!.id }
      : responseTo(step, random() < skill);
  return advance(room, learner, judge(syllabus, learner.step!, response, { locale: "en", at }));
}

/** Simulated learners, taught by the real loop for a term, with 1,000 events each. `edit` can spoil a key. */
export async function bigClass(
  learners = 300,
  edit = (files: Files): Files => files,
  split?: SplitTerms,
): Promise<BigClass> {
  const course = writeFiles(join(scratchFolder(), "term"), edit(termCourse()));
  const data = scratchFolder();
  let now = TERM_START;
  const school = new School(await openStore(data), () => now);
  const read = await readFolder(course);
  const code = await school.store.transact(async (trx) => {
    await publishFolder(trx, read);
    const code = await createClass(trx, { course: "term" });
    await trx.updateTable("classes").set({ seed: "big" }).execute();
    return code;
  });
  const { id: classId } = await findClass(school.store.db, code);
  const tokens: string[] = [];
  while (tokens.length < learners) tokens.push((await joinClass(school, code, `Learner ${tokens.length + 1}`)).token);

  if (split) await school.withClass(classId, (state, trx) => startSplit(state, trx, split, now));

  const random = seededRandom("big class");
  const ids = await school.withClass(classId, ({ members }) => [...members.keys()]);
  const pupils = ids.map((id) => ({ id, skill: 0.65 + 0.3 * random(), events: 0 }));
  for (let week = 1; week <= WEEKS; week++) {
    await school.withClass(classId, async (state, trx) => {
      for (const pupil of pupils) {
        const events: LessonEvent[] = [];
        while (pupil.events + events.length < (EVENTS_EACH * week) / WEEKS) {
          events.push(...takeStep(state.room, state.learner(pupil.id), now, pupil.skill, random));
          now += 1000;
        }
        pupil.events += events.length;
        await state.record(trx, events);
      }
    });
    now = TERM_START + week * WEEK_MS;
  }
  return { school, code, classId, course, data, tokens };
}
