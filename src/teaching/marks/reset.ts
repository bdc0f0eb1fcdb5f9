import type { Situation } from "../classroom.ts";
import { isDetour } from "../detours/detour.ts";
import { editRecord, isCompleted, recordOf } from "../learner.ts";

/** Forgets the learner's way through a topic. What it taught the class model stays. */
export function applyReset(situation: Situation, topic: string): void {
  const { room, learner } = situation;
  const resets = (recordOf(learner, topic).resets ?? 0) + 1;
  for (const records of [learner.topics, learner.beliefs, learner.exams, learner.diagnoses, learner.memories]) {
    records.delete(topic);
  }
  editRecord(learner, topic).resets = resets;
  const plan = room.syllabus.topics.get(topic);
  for (const { id } of plan?.tasks ?? []) learner.shown.delete(id);
  for (const { id } of plan?.questions ?? []) learner.questions.delete(id);
  room.model.exams.awaited.delete(`${learner.id} ${topic}`);
  learner.setbacks = 0;
  learner.review = undefined;
  if (learner.topic === topic || (learner.step && isDetour(learner.step.move))) {
    learner.waiting = true;
    learner.detour = undefined;
    learner.interrupted = undefined;
    learner.episode = undefined;
  }
  afterCreditChange(situation, topic);
}

/** The bars follow the credit, even downwards, and a lesson that had ended is decided again. */
export function afterCreditChange({ room: { syllabus }, learner }: Situation, topic: string): void {
  const { step } = learner;
  if (!isCompleted(learner, topic) && recordOf(learner, topic).progress === 1) editRecord(learner, topic).progress = 0;
  // One whose first step awaits an assessment may have credit from a merge.
  if (!step) return;
  const course = syllabus.plans.filter(({ id }) => isCompleted(learner, id)).length / syllabus.plans.length;
  learner.step = { ...step, progress: { ...step.progress, course } };
  if (step.move.type === "done") learner.waiting = true;
}
