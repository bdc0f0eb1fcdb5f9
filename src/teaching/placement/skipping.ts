import type { Situation } from "../classroom.ts";
import { editRecord, type Learner, recordOf } from "../learner.ts";
import { beliefOf, traceCompletion } from "../model/knowledge.ts";
import { rehearse } from "../review/memory.ts";
import { foundationsOf, type Plan } from "../syllabus.ts";

// A skipped topic opens its dependants but has no credit yet, so undoing the skip takes nothing away.

/** Most skipped topics were never asked about, so trouble with a dependant should soon lead back to them. */
const MOST_KNOWN = 0.9;

export function skip(situation: Situation, plan: Plan, estimate: number, at: number): void {
  const known = Math.min(MOST_KNOWN, estimate);
  editRecord(situation.learner, plan.id).skipped = true;
  Object.assign(beliefOf(situation, plan), { unknown: 1 - known, partial: 0, known });
  traceCompletion(situation, plan);
  rehearse(situation.learner, plan.id, true, at);
}

/** One miss is enough. The topic is then like any other that is still to be learned. */
export function undoSkip(learner: Learner, topic: string): void {
  if (!recordOf(learner, topic).skipped) return;
  editRecord(learner, topic).skipped = false;
  learner.memories.delete(topic);
}

/** The skipped topics that earn credit now: those under a topic just mastered, and all once nothing else is left. */
export function borneOut({ room, learner }: Situation, mastered: Plan | undefined): Plan[] {
  if (!learner.placement?.ended) return [];
  const { plans } = room.syllabus;
  const isPending = ({ id }: Plan): boolean => recordOf(learner, id).skipped && !recordOf(learner, id).reopened;
  if (plans.every((plan) => recordOf(learner, plan.id).completed || isPending(plan))) return plans.filter(isPending);
  return mastered ? foundationsOf(room.syllabus, mastered).filter(isPending) : [];
}
