import { creditFor, noteGain } from "./assignments/grade.ts";
import { isNeedless } from "./attempts.ts";
import type { Classroom } from "./classroom.ts";
import { measure } from "./comparison/measure.ts";
import { roomOf } from "./comparison/split.ts";
import { isDetour } from "./detours/detour.ts";
import { applyDetour, isDetourEvent } from "./detours/run.ts";
import type { Completed, Issued, LessonEvent, Responded } from "./events.ts";
import { planInHand } from "./goal.ts";
import { GOALS, goalOf } from "./goals.ts";
import { editRecord, isPassed, type Learner } from "./learner.ts";
import { reopen, wakeAll } from "./mastery/agenda.ts";
import { traceCompletion } from "./model/knowledge.ts";
import { undoSkip } from "./placement/skipping.ts";
import { rehearse } from "./review/memory.ts";

/**
 * Folds one fact into the learner's state and the class model. It decides nothing, so it serves a live lesson and a
 * replay alike. Facts about content that has since been deleted are passed over.
 */
export function apply(whole: Classroom, learner: Learner, event: LessonEvent): void {
  const room = roomOf(whole, learner);
  const situation = { room, learner };
  if (room.half !== undefined) measure(situation, event);
  for (const goal of GOALS.values()) goal.passTime?.(room, event.at);
  const before = planInHand(situation);
  const earns = event.type === "completed" || event.type === "handed-in";
  const credit = earns ? creditFor(learner, event.topic) : 0;
  if (event.type === "issued") applyIssued(learner, event);
  else if (event.type === "completed") applyCompleted(room, learner, event);
  else if (event.type === "unskipped") undoSkip(learner, event.topic);
  else if (event.type === "assessed") takeUp(learner, event.topic);
  else if (event.type === "responded") applyResponded(learner, event);
  if (isDetourEvent(situation, event)) {
    applyDetour(situation, event);
    return;
  }
  if (isNeedlessTry(learner, event)) return;
  const plan = planInHand(situation);
  if (before && before !== plan) goalOf(before).leave(situation, before, event);
  if (plan) goalOf(plan).apply(situation, plan, event, before);
  if (event.type === "responded" && event.amended) noteSettled(learner, event);
  if (earns) noteGain(learner, event, credit);
}

function isNeedlessTry(learner: Learner, event: LessonEvent): boolean {
  if (learner.settled === undefined || !isNeedless(learner, learner.step!.move)) return false;
  return event.type === "responded" ? !event.response.example && !event.response.topic : event.type === "issued";
}

function noteSettled(learner: Learner, { verdict }: Responded): void {
  const { move } = learner.step!;
  if (move.type === "question" && verdict === "right" && move.purpose === "exercise") learner.settled = move.question;
}

function applyIssued(learner: Learner, event: Issued): void {
  const { move } = event;
  learner.step = event;
  learner.waiting = false;
  learner.steps++;
  if (move.type === "question" && move.misses === 0 && !isDetour(move)) learner.settled = undefined;
  if (isNeedless(learner, move)) learner.needless = (learner.needless ?? 0) + 1;
  if (isDetour(move)) return;
  learner.detour = undefined;
  if (move.type !== "page") learner.interrupted = undefined;
  if (move.type === "intake" || move.type === "done") return;
  takeUp(learner, move.topic);
  editRecord(learner, move.topic).progress = event.progress.topic;
}

function takeUp(learner: Learner, topic: string): void {
  if (topic !== learner.topic) learner.chosen = false;
  learner.topic = topic;
}

function applyCompleted(room: Classroom, learner: Learner, event: Completed): void {
  const record = editRecord(learner, event.topic);
  record.completed = event.as;
  record.skipped = false;
  record.progress = 1;
  record.restsUntil = undefined;
  learner.completions++;
  learner.setbacks = 0;
  const plan = room.syllabus.topics.get(event.topic);
  if (plan) traceCompletion({ room, learner }, plan);
  if (plan?.goal !== "mastery") return;
  record.reopened = false;
  if (!learner.memories.has(plan.id)) rehearse(learner, plan.id, true, event.at);
}

function applyResponded(learner: Learner, event: Responded): void {
  const { move } = learner.step!;
  const { response } = event;
  learner.waiting = true;
  if (response.topic !== undefined) {
    const record = editRecord(learner, response.topic);
    if (isPassed(learner, response.topic)) reopen(record);
    record.restsUntil = undefined;
    learner.topic = response.topic;
    learner.chosen = true;
    learner.detour = undefined;
    learner.review = undefined;
    learner.interrupted = undefined;
  } else if (move.type === "intake") {
    learner.context = Object.entries(response.answers!)
      .map(([question, choice]) => `${question}=${choice}`)
      .sort();
  } else if (move.type === "done" && !response.placement && !response.review) {
    wakeAll(learner);
  }
}
