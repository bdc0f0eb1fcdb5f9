import type { Question } from "../../course/course.ts";
import { isPickOne } from "../../grading/types/choice.ts";
import { MINUTE_MS } from "../../time.ts";
import type { Situation } from "../classroom.ts";
import type { LessonEvent, Responded } from "../events.ts";
import type { Allotment } from "./allot.ts";
import { isCommon } from "./common.ts";
import { dayOf } from "./split.ts";

/** A step that stays open for longer than this, and than three times its stated time, was left. */
const LEFT_AFTER_MS = 15 * MINUTE_MS;

/** Notes what the halves are compared on. Call it with a half's room, before the fact is applied. */
export function measure(situation: Situation, event: LessonEvent): void {
  const { room, learner } = situation;
  const { before, completedOn, owed, marks } = learner.allotment!;
  const day = dayOf(room.model.split!, event.at);
  if (event.type === "responded") measureResponse(situation, event, day);
  else if (event.type === "handed-in" && !marks.has(event.topic)) marks.set(event.topic, { day, mark: event.score });
  else if (event.type === "completed" && !before.has(event.topic) && !completedOn.has(event.topic)) {
    completedOn.set(event.topic, day);
    owed.set(event.topic, { at: event.at, completions: learner.completions + 1 });
  }
}

function measureResponse({ room: { syllabus }, learner }: Situation, event: Responded, day: number): void {
  const { move, at: shownAt } = learner.step!;
  const { msByDay, pace, marks, at: allottedAt } = learner.allotment!;
  if (isCommon(move)) {
    const question = syllabus.questions.get(move.question)?.question;
    if (question && event.verdict && !marks.has(question.id))
      marks.set(question.id, { day, mark: markOf(question, event) });
  } else if (move.type !== "done" && shownAt >= allottedAt) {
    const minutes =
      move.type === "page"
        ? syllabus.tasks.get(move.task)?.minutes
        : Number("question" in move || move.type === "case");
    const ms = timeFor(pace, Math.max(0, event.at - shownAt), (minutes ?? 0) * MINUTE_MS);
    msByDay.set(day, ms + (msByDay.get(day) ?? 0));
  }
}

/** A step that was left takes its stated time at the learner's own pace. A cap would mostly count their sittings. */
function timeFor(pace: Allotment["pace"], openMs: number, statedMs: number): number {
  if (openMs > Math.max(LEFT_AFTER_MS, 3 * statedMs))
    return statedMs * (pace.statedMs > 0 ? pace.takenMs / pace.statedMs : 1);
  if (statedMs > 0) pace.takenMs += openMs;
  pace.statedMs += statedMs;
  return openMs;
}

/** A blind guess is worth 0 on average, as a question never reached is, so hurrying learners on earns nothing. */
function markOf({ key }: Question, { verdict }: Responded): number {
  if (verdict === "right") return 1;
  return verdict === "wrong" && isPickOne(key) ? -1 / (key.options.length - 1) : 0;
}
