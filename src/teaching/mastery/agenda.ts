import { setting } from "../classroom.ts";
import { editRecord, isCompleted, type Learner, recordOf, type TopicRecord } from "../learner.ts";
import { doubtOf } from "../model/readiness.ts";
import type { Plan } from "../syllabus.ts";
import { hasFreshMaterial } from "./material.ts";
import type { Situation } from "./policy.ts";

// Which topics a learner may work on, and what happens when one goes badly.

/** After this many misses a topic is set aside, and the teacher is told. */
const PATIENCE = 8;
/** After this many topics are set aside in a row, the lesson ends with `needs-help`. */
const MOST_SETBACKS = 3;
/** Choosing among more would stray too far from the author's order. */
const MOST_OPEN = 8;
const MOST_RECHECKS = 2;
const MISSES_BEFORE_RECHECK = 2;
/** A prerequisite is rechecked once it is this likely to be what is missing. */
const SUSPICION = 0.15;

export const missingFor = (learner: Learner, plan: Plan): string | undefined =>
  plan.requires.find((topic) => !isCompleted(learner, topic));

export function isWorkable(learner: Learner, plan: Plan): boolean {
  const { completed, reopened, restsUntil } = recordOf(learner, plan.id);
  if (completed) return reopened;
  if (restsUntil !== undefined && learner.completions <= restsUntil) return false;
  return missingFor(learner, plan) === undefined;
}

/** Topics whose questions were all met just now wait, unless there is nothing else. */
export function openTopics({ room, learner }: Situation, inHand: Plan | undefined): Plan[] {
  if (learner.setbacks >= MOST_SETBACKS) return [];
  const open: Plan[] = [];
  const waiting: Plan[] = [];
  const consider = (plan: Plan): void => {
    if (isWorkable(learner, plan)) (hasFreshMaterial(learner, plan) ? open : waiting).push(plan);
  };
  if (inHand) consider(inHand);
  // A learner who has jumped ahead goes on from there to the end of that folder.
  const near = inHand?.unit ?? [];
  for (const plan of near) if (plan !== inHand) consider(plan);
  for (const plan of room.syllabus.plans) {
    if (open.length >= MOST_OPEN) break;
    if (plan.unit !== near) consider(plan);
  }
  return open.length > 0 ? open : waiting;
}

export function countMiss({ room, learner }: Situation, plan: Plan): void {
  const record = editRecord(learner, plan.id);
  if (++record.misses < (setting(room, plan, "patience") ?? PATIENCE)) return;
  record.misses = 0;
  record.reopened = false;
  if (record.completed) return;
  record.stuck = true;
  record.restsUntil = learner.completions;
  learner.setbacks++;
}

export function wakeAll(learner: Learner): void {
  learner.setbacks = 0;
  for (const record of learner.topics.values()) {
    record.restsUntil = undefined;
    record.rechecks = Math.min(record.rechecks, MOST_RECHECKS - 1);
  }
}

/** A recheck, made for another topic's sake, is passed with one right answer. Practice by choice takes two. */
export function reopen(record: TopicRecord, forTopic?: string): void {
  record.reopened = true;
  record.reopenedFor = forTopic;
  record.streak = forTopic === undefined ? 0 : 1;
  record.misses = 0;
  record.untested = false;
  if (forTopic !== undefined) record.rechecks++;
}

/** The declared prerequisite that best explains why teaching is not working, if any does well enough. */
export function suspectedPrerequisite({ room, learner }: Situation, plan: Plan): Plan | undefined {
  if (recordOf(learner, plan.id).misses < MISSES_BEFORE_RECHECK) return undefined;
  let suspect: Plan | undefined;
  let least = SUSPICION * (1 - (learner.beliefs.get(plan.id)?.spent ?? 0));
  for (const topic of plan.requires) {
    const { completed, rechecks } = recordOf(learner, topic);
    const other = room.syllabus.topics.get(topic)!;
    const doubt = doubtOf(learner, topic);
    if (completed && rechecks < MOST_RECHECKS && other.questions.length > 0 && doubt > least) {
      suspect = other;
      least = doubt;
    }
  }
  return suspect;
}
