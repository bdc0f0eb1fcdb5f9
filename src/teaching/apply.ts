import type { Task } from "../course/course.ts";
import type { Classroom } from "./classroom.ts";
import type { Completed, Issued, LessonEvent, QuestionMove, Responded } from "./events.ts";
import { closesQuestion } from "./judge.ts";
import { editRecord, type Learner } from "./learner.ts";
import { countMiss, reopen, wakeAll } from "./mastery/agenda.ts";
import { policyOf } from "./mastery/policies.ts";
import { isMastered } from "./mastery/standing.ts";
import { traceAnswer, traceCompletion, traceRecheck, traceTask } from "./model/knowledge.ts";
import type { Plan } from "./syllabus.ts";

/**
 * Folds one fact into the learner's state and the class model. It decides nothing, so it serves a live lesson and a
 * replay alike. Facts about content that has since been deleted are passed over.
 */
export function apply(room: Classroom, learner: Learner, event: LessonEvent): void {
  if (event.type === "issued") applyIssued(room, learner, event);
  else if (event.type === "completed") applyCompleted(room, learner, event);
  else applyResponded(room, learner, event);
  const plan = planInHand(room, learner);
  if (plan) policyOf(room, plan).observe?.({ room, learner }, event);
}

export const planInHand = (room: Classroom, { topic }: Learner): Plan | undefined =>
  topic === undefined ? undefined : room.syllabus.topics.get(topic);

function applyIssued(room: Classroom, learner: Learner, event: Issued): void {
  const { move } = event;
  const before = planInHand(room, learner);
  learner.step = event;
  learner.steps++;
  if (move.type !== "page") learner.interrupted = undefined;
  if (move.type === "intake" || move.type === "done") return;
  if (move.topic !== before?.id) learner.chosen = false;
  learner.topic = move.topic;
  const record = editRecord(learner, move.topic);
  record.progress = event.progress.topic;
  if (move.type === "question" && move.purpose === "recheck" && !record.reopened && before) {
    traceRecheck({ room, learner }, before, room.syllabus.topics.get(move.topic)!);
    editRecord(learner, before.id).unexplainedMisses = 0;
    reopen(record, before.id);
  }
}

function applyCompleted(room: Classroom, learner: Learner, event: Completed): void {
  const record = editRecord(learner, event.topic);
  record.completed = event.as;
  record.progress = 1;
  record.restsUntil = undefined;
  learner.completions++;
  learner.setbacks = 0;
  const plan = room.syllabus.topics.get(event.topic);
  if (plan) traceCompletion({ room, learner }, plan);
}

function applyResponded(room: Classroom, learner: Learner, event: Responded): void {
  const { move } = learner.step!;
  const { response } = event;
  if (response.topic !== undefined) {
    const record = editRecord(learner, response.topic);
    if (record.completed) reopen(record);
    record.restsUntil = undefined;
    learner.topic = response.topic;
    learner.chosen = true;
    learner.interrupted = undefined;
  } else if (move.type === "intake") {
    learner.context = Object.entries(response.answers!)
      .map(([question, choice]) => `${question}=${choice}`)
      .sort();
  } else if (move.type === "done") {
    wakeAll(learner);
  } else if (move.type === "page") {
    const task = room.syllabus.tasks.get(move.task);
    if (task) goThrough(room, learner, task);
  } else if (move.type === "question") {
    if (response.example) learner.interrupted = move;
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

  // Only the first unaided attempt is evidence. Asking for a hint is an attempt that missed.
  if (move.misses === 0 && move.hints === 0) {
    traceAnswer({ room, learner }, plan, question, right);
    meet(learner, question.id);
    record.untested = false;
    record.streak = right ? record.streak + 1 : 0;
    if (!right) countMiss({ room, learner }, plan, 1 / (exercise?.questions.length ?? 1));
  }
  if (right) learner.questions.set(question.id, { metAt: learner.clock, solved: true });
  if (!closesQuestion(move, question, event)) return;
  if (exercise && question === exercise.questions.at(-1)) goThrough(room, learner, exercise);
  if (record.reopened && isMastered({ room, learner }, plan, "again")) record.reopened = false;
}

function goThrough(room: Classroom, learner: Learner, task: Task): void {
  const plan = room.syllabus.topics.get(task.topic)!;
  const record = editRecord(learner, plan.id);
  traceTask({ room, learner }, plan, task);
  learner.shown.set(task.id, (learner.shown.get(task.id) ?? 0) + 1);
  record.untested = true;
  record.recentMisses = 0;
  learner.clock++;
  for (const { id } of task.questions) if (!learner.questions.has(id)) meet(learner, id);
  if (plan.questions.length === 0) record.reopened = false;
}

function meet(learner: Learner, question: string): void {
  learner.questions.set(question, { metAt: ++learner.clock, solved: learner.questions.get(question)?.solved ?? false });
}
