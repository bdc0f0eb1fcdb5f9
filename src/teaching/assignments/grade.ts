import type { Classroom } from "../classroom.ts";
import { sumBy } from "../collections.ts";
import type { Completed, HandedIn } from "../events.ts";
import { editRecord, isCompleted, type Learner, recordOf } from "../learner.ts";
import type { Syllabus } from "../syllabus.ts";
import { type Assignment, dueFor, hasOpened, isPast, scheduleOf } from "./schedule.ts";
import type { Grade, Standing } from "./views.ts";

// The grade is the share of assigned topics completed, where an exam topic counts as its exam's score.

export const creditFor = (learner: Learner, topic: string): number =>
  recordOf(learner, topic).score ?? Number(isCompleted(learner, topic));

/** Dates the credit that this fact has brought, so that a due date can be moved afterwards. */
export function noteGain(learner: Learner, event: Completed | HandedIn, before: number): void {
  const record = editRecord(learner, event.topic);
  const credit = creditFor(learner, event.topic) - before;
  if (credit <= 0 && record.gains) return;
  // An exam whose time ran out is handed in only when the class is next used.
  const move = learner.step?.move;
  const deadline = event.type === "handed-in" && move?.type === "exam-question" ? move.deadline : undefined;
  record.gains = [...(record.gains ?? []), { at: Math.min(event.at, deadline ?? event.at), credit }];
}

/** A topic that an edit has removed still counts for those who completed it, so that no edit lowers their grade. */
const counting = ({ syllabus }: Classroom, learner: Learner, topics: Iterable<string>): string[] =>
  [...topics].filter((topic) => syllabus.topics.has(topic) || isCompleted(learner, topic));

const gradeFrom = (earned: number, assigned: number): Grade => ({ earned, assigned, share: earned / (assigned || 1) });

/** By an assignment's list of topics, which is replaced whenever it changes. */
const indexes = new WeakMap<string[], { syllabus: Syllabus; places: Map<string, number>; present: number }>();

/** Those with a record, in order, and how many the course still has. A gradebook must not visit learners × topics. */
function begunAmong({ syllabus }: Classroom, learner: Learner, topics: string[]): { begun: string[]; present: number } {
  if (indexes.get(topics)?.syllabus !== syllabus) {
    const places = new Map(topics.map((topic, place) => [topic, place]));
    indexes.set(topics, { syllabus, places, present: topics.filter((topic) => syllabus.topics.has(topic)).length });
  }
  const { places, present } = indexes.get(topics)!;
  if (topics.length <= learner.topics.size) return { begun: topics.filter((id) => learner.topics.has(id)), present };
  const begun = [...learner.topics.keys()].filter((topic) => places.has(topic));
  return { begun: begun.sort((a, b) => places.get(a)! - places.get(b)!), present };
}

export function standingIn(room: Classroom, learner: Learner, assignment: Assignment, at: number): Standing {
  const { begun, present } = begunAmong(room, learner, assignment.topics);
  const due = dueFor(room, assignment, learner.id);
  let earned = 0;
  let late = 0;
  let completed = 0;
  let assigned = present;
  for (const topic of counting(room, learner, begun)) {
    if (!room.syllabus.topics.has(topic)) assigned++;
    const record = recordOf(learner, topic);
    if (!record.completed && record.score === undefined) continue;
    const lateGains = record.gains?.filter((gain) => isPast(due, gain.at)) ?? [];
    const forfeit = assignment.lateCounts ? 0 : lateGains.reduce((sum, { credit }) => sum + credit, 0);
    earned += Math.max(0, creditFor(learner, topic) - forfeit);
    if (lateGains.length > 0) late++;
    completed++;
  }
  const unfinished = isPast(due, at) ? "overdue" : hasOpened(assignment, at) ? "open" : "upcoming";
  const status = completed === assigned ? "done" : unfinished;
  return Object.assign(gradeFrom(earned, assigned), {
    status,
    late,
    due,
    extended: due !== assignment.due,
  } as const);
}

export const standingsOf = (room: Classroom, learner: Learner, at: number): Standing[] =>
  scheduleOf(room).assignments.map((assignment) => standingIn(room, learner, assignment, at));

/** Assignments count from when they are set, open or not, so that time alone never moves a grade. */
export function gradeOf(room: Classroom, learner: Learner, standings = standingsOf(room, learner, 0)): Grade {
  if (standings.length > 0) return totalOf(standings);
  const { topics } = room.syllabus;
  let [earned, assigned] = [0, topics.size];
  for (const topic of counting(room, learner, learner.topics.keys())) {
    earned += creditFor(learner, topic);
    if (!topics.has(topic)) assigned++;
  }
  return gradeFrom(earned, assigned);
}

function totalOf(parts: Grade[]): Grade {
  const sum = (field: keyof Grade): number => sumBy(parts, (part) => part[field]);
  return gradeFrom(sum("earned"), sum("assigned"));
}
