import { gradeOf, standingIn } from "../../../teaching/assignments/grade.ts";
import { type Assignment, dueFor, isPast, scheduleOf, topicsWithin } from "../../../teaching/assignments/schedule.ts";
import type { Classroom } from "../../../teaching/classroom.ts";
import { type Learner, recordOf } from "../../../teaching/learner.ts";
import type { Target } from "../links.ts";

/** What a column should show for a learner. */
export interface Score {
  /** From 0 to 1. Absent while they have finished nothing. */
  share?: number;
  complete: boolean;
  /** When their own work last raised it. */
  submittedAt?: number;
}

const UNASSIGNED: Assignment = {
  id: "",
  title: "",
  topics: [],
  folders: [],
  lateCounts: true,
  extensions: { learner: new Map(), section: new Map() },
};

/** The topics of a column, under the terms of the assignments that hold them. None if its content is gone. */
export function partsOf(room: Classroom, target: Target): Assignment[] {
  const { assignments } = scheduleOf(room);
  if (target.kind === "assignment") return assignments.filter(({ id }) => id === target.assignment);
  if (target.kind === "course") {
    return assignments.length > 0 ? assignments : [{ ...UNASSIGNED, topics: [...room.syllabus.topics.keys()] }];
  }
  const rest = new Set(topicsWithin(room.syllabus, [target.folder]));
  const parts = assignments.map((one) => ({ ...one, topics: one.topics.filter((topic) => rest.delete(topic)) }));
  return [...parts, { ...UNASSIGNED, topics: [...rest] }].filter(({ topics }) => topics.length > 0);
}

const isFinished = ({ completed, score }: ReturnType<typeof recordOf>): boolean => !!completed || score !== undefined;

export const hasFinishedAny = (learner: Learner): boolean => [...learner.topics.values()].some(isFinished);

/** The topics of a folder's column that no learner is taught, as the class's assignments leave them out. */
export function untaughtIn(room: Classroom, target: Target): string[] {
  if (scheduleOf(room).assignments.length === 0) return [];
  return partsOf(room, target).find(({ id }) => id === UNASSIGNED.id)?.topics ?? [];
}

/** By the gradebook's own rule. A link to the whole course shows the class's overall grade. */
export function scoreOf(room: Classroom, learner: Learner, target: Target, parts: Assignment[]): Score {
  const records = parts.flatMap((part) => part.topics.map((topic) => ({ part, ...recordOf(learner, topic) })));
  const finished = records.filter(isFinished);
  if (finished.length === 0) return { complete: false };
  const standings = parts.map((part) => standingIn(room, learner, part, 0));
  const { share } = target.kind === "course" ? gradeOf(room, learner) : gradeOf(room, learner, standings);
  const gains = finished.flatMap(({ part, gains = [] }) =>
    gains.map(({ at }) => ({ at, counts: part.lateCounts || !isPast(dueFor(room, part, learner.id), at) })),
  );
  // Work that came too late to count must not make the LMS call the rest late.
  const dated = gains.some(({ counts }) => counts) ? gains.filter(({ counts }) => counts) : gains;
  return {
    share,
    complete: standings.every(({ status }) => status === "done"),
    submittedAt: dated.length > 0 ? Math.max(...dated.map(({ at }) => at)) : undefined,
  };
}
