import type { Classroom, Situation } from "../classroom.ts";
import { isPassed, type Learner } from "../learner.ts";
import { dueFor, hasOpened, isPast, scheduleOf } from "./schedule.ts";

/** What the assignments let a learner work on at one time. */
export interface Release {
  /** By topic: when it is wanted. */
  wanted: Map<string, number>;
  /** When more opens. */
  next?: number;
}

const WHENEVER = Number.MAX_VALUE;

export function situationAt(room: Classroom, learner: Learner, at: number): Situation {
  const { assignments } = scheduleOf(room);
  if (assignments.length === 0) return { room, learner };
  const release: Release = { wanted: new Map() };
  // What open work requires opens with it, assigned or not, or the learner would be locked out.
  const want = (topic: string, by: number): void => {
    const plan = room.syllabus.topics.get(topic);
    if (!plan || (release.wanted.get(topic) ?? Number.POSITIVE_INFINITY) <= by) return;
    release.wanted.set(topic, by);
    if (!isPassed(learner, topic)) for (const earlier of plan.requires) want(earlier, by);
  };
  for (const assignment of assignments) {
    if (hasOpened(assignment, at)) {
      const due = dueFor(room, assignment, learner.id);
      // Work that can no longer earn credit waits for work that can.
      const by = due && (assignment.lateCounts || !isPast(due, at)) ? due.at : WHENEVER;
      for (const topic of assignment.topics) want(topic, by);
    } else release.next = Math.min(release.next ?? WHENEVER, assignment.opens!.at);
  }
  return { room, learner, release };
}

export const isReleased = ({ release }: Situation, topic: string): boolean => release?.wanted.has(topic) ?? true;

/** What has been passed can always be practised, and an exam under way is never cut short. */
export function mayWorkOn(situation: Situation, topic: string): boolean {
  const { learner } = situation;
  return isReleased(situation, topic) || isPassed(learner, topic) || learner.exams.get(topic)?.sitting !== undefined;
}

/** Ever wider sets of topics: those due soonest, then also those due next, and at last all that are released. */
export function byUrgency(situation: Situation): ((topic: string) => boolean)[] {
  const { release } = situation;
  if (!release) return [() => true];
  const dates = [...new Set(release.wanted.values())].sort((a, b) => a - b);
  return dates.map((date) => (topic) => (release.wanted.get(topic) ?? Number.POSITIVE_INFINITY) <= date);
}
