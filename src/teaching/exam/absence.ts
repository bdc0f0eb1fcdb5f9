import { DAY_MS } from "../../time.ts";
import type { Classroom, Situation } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { adviserOf } from "./adviser.ts";
import { examOf, pathOf } from "./record.ts";

// If only those who sat the exam were counted, a path long enough to drive the others away would look good.

const ABSENT_AFTER_MS = 7 * DAY_MS;

/** Moves the learner's path to the back of the queue, or out of it once the exam is sat. */
export function notePresence({ room, learner }: Situation, plan: Plan, at: number): void {
  const { awaited, absent } = room.model.exams;
  const { steps, results } = examOf(learner, plan.id);
  const key = `${learner.id} ${plan.id}`;
  awaited.delete(key);
  if (results.length > 0) absent.delete(key);
  else if (steps.length > 0 && !absent.has(key))
    awaited.set(key, { exam: plan.id, path: pathOf(learner, plan.id), at });
}

export function noteAbsences(room: Classroom, now: number): void {
  const { awaited, absent } = room.model.exams;
  for (const [key, { exam: topic, path, at }] of awaited) {
    if (now - at < ABSENT_AFTER_MS) return;
    awaited.delete(key);
    absent.add(key);
    const plan = room.syllabus.topics.get(topic);
    if (!plan?.examRules || room.steering.frozen) continue;
    const { policy, memory, exam } = adviserOf(room, plan, "learn");
    policy.observeAbsence?.(memory, exam, path);
  }
}
