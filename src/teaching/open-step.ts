import { mayWorkOn, situationAt } from "./assignments/release.ts";
import type { Classroom, Situation } from "./classroom.ts";
import { ending } from "./decide.ts";
import { isDetour } from "./detours/detour.ts";
import type { Move } from "./events.ts";
import { goalOf } from "./goals.ts";
import type { Learner } from "./learner.ts";
import type { Plan } from "./syllabus.ts";

// Whether the step that a learner has open still stands.

export function planOfStep({ syllabus }: Classroom, { step }: Learner): Plan | undefined {
  return step && "topic" in step.move ? syllabus.topics.get(step.move.topic) : undefined;
}

export const isWithdrawn = (situation: Situation, move: Move): boolean =>
  "topic" in move && !isDetour(move) && !mayWorkOn(situation, move.topic);

/** True while no step is open, and when a new course version has taken the ground from under the open one. */
export function needsResuming(room: Classroom, learner: Learner): boolean {
  if (!learner.step || learner.waiting) return true;
  const { move, version } = learner.step;
  if (version === room.syllabus.version) return false;
  const plan = planOfStep(room, learner);
  return !(plan && "topic" in move && goalOf(plan).survives(room.syllabus, plan, move));
}

/**
 * True when an exam's time has run out, or the teacher has changed what its result shows. `resume` then hands it in, or
 * shows the result anew. Also when the assignments have closed the step's topic, or changed why the lesson ended.
 * The open step can still be answered, though a late answer does not count.
 */
export function isOvertaken(room: Classroom, learner: Learner, at: number): boolean {
  const situation = situationAt(room, learner, at);
  const move = learner.step?.move;
  if (move?.type === "done") {
    const { reason, opensAt } = ending(situation);
    return reason !== move.reason || opensAt !== move.opensAt;
  }
  if (move && isWithdrawn(situation, move)) return true;
  const plan = planOfStep(room, learner);
  return (plan && goalOf(plan).isOvertaken?.(situation, plan, at)) ?? false;
}
