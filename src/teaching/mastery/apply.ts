import type { Question, Task } from "../../course/course.ts";
import { closesQuestion, isEvidence } from "../attempts.ts";
import type { Classroom, Situation } from "../classroom.ts";
import type { LessonEvent, Move, QuestionMove, Responded } from "../events.ts";
import { editRecord, type Learner, recordOf } from "../learner.ts";
import { traceAnswer } from "../model/evidence.ts";
import { traceRecheck, traceTask } from "../model/knowledge.ts";
import { undoSkip } from "../placement/skipping.ts";
import { rehearse } from "../review/memory.ts";
import type { Plan } from "../syllabus.ts";
import { countMiss, reopen } from "./agenda.ts";
import { countOpener } from "./fair-trial.ts";
import { meet } from "./material.ts";
import { policyOf } from "./policies.ts";
import { isMastered } from "./standing.ts";

export function apply(situation: Situation, plan: Plan, event: LessonEvent, before: Plan | undefined): void {
  if (event.type === "issued" && before) applyRecheck(situation, plan, event.move, before);
  else if (event.type === "responded" && event.response.topic === undefined) applyResponded(situation, event);
  policyOf(situation.room, plan).observe?.(situation, event);
}

function applyRecheck(situation: Situation, plan: Plan, move: Move, before: Plan): void {
  const { learner } = situation;
  if (move.type !== "question" || move.purpose !== "recheck") return;
  const record = editRecord(learner, plan.id);
  if (record.reopened) return;
  traceRecheck(situation, before, plan);
  editRecord(learner, before.id).unexplainedMisses = 0;
  reopen(record, before.id);
}

function applyResponded({ room, learner }: Situation, event: Responded): void {
  const { move } = learner.step!;
  if (move.type === "page") {
    const task = room.syllabus.tasks.get(move.task);
    if (task) goThrough(room, learner, task);
  } else if (move.type === "question") {
    if (event.response.example) learner.interrupted = move;
    else applyAttempt(room, learner, move, event);
  }
}

function applyAttempt(room: Classroom, learner: Learner, move: QuestionMove, event: Responded): void {
  const placed = room.syllabus.questions.get(move.question);
  if (!placed) return;
  const { question, exercise } = placed;
  const plan = room.syllabus.topics.get(question.topic)!;
  const record = editRecord(learner, plan.id);
  const right = event.response.answer !== undefined && event.verdict === "right";

  // Asking for a hint is an attempt that missed.
  if (isEvidence(move, question, event)) {
    weighAnswer({ room, learner }, plan, question, right, event.at);
    record.untested = false;
    record.recentAnswers++;
    record.rights += Number(right);
    record.streak = right ? record.streak + 1 : 0;
    if (!right) countMiss({ room, learner }, plan, 1 / (exercise?.questions.length ?? 1));
  }
  if (right) learner.questions.set(question.id, { metAt: learner.clock, solved: true });
  if (!closesQuestion(move, question, event)) return;
  if (exercise && question === exercise.questions.at(-1)) goThrough(room, learner, exercise);
  if (record.reopened && isMastered({ room, learner }, plan, "again")) record.reopened = false;
}

/** All that a first, unaided attempt shows, in a lesson or a review. */
export function weighAnswer(situation: Situation, plan: Plan, question: Question, right: boolean, at: number): void {
  const { learner } = situation;
  traceAnswer(situation, plan, question, right);
  meet(learner, question.id);
  if (right) learner.questions.get(question.id)!.solved = true;
  else undoSkip(learner, plan.id);
  if (recordOf(learner, plan.id).skipped) editRecord(learner, plan.id).confirmed = true;
  if (learner.memories.has(plan.id)) rehearse(learner, plan.id, right, at);
}

function goThrough(room: Classroom, learner: Learner, task: Task): void {
  const plan = room.syllabus.topics.get(task.topic)!;
  const record = editRecord(learner, plan.id);
  traceTask({ room, learner }, plan, task);
  countOpener({ room, learner }, plan, task);
  learner.shown.set(task.id, (learner.shown.get(task.id) ?? 0) + 1);
  record.untested = true;
  record.recentAnswers = 0;
  record.recentMisses = 0;
  learner.clock++;
  for (const { id } of task.questions) if (!learner.questions.has(id)) meet(learner, id);
  if (plan.questions.length === 0) record.reopened = false;
}
