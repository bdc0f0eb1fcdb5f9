import { closesQuestion, isEvidence } from "../attempts.ts";
import type { Situation } from "../classroom.ts";
import type { ExamQuestionMove, HandedIn, LessonEvent, Move, QuestionMove, Responded } from "../events.ts";
import { editRecord } from "../learner.ts";
import { type Random, seededRandom } from "../random.ts";
import type { Plan } from "../syllabus.ts";
import { notePresence } from "./absence.ts";
import { adviserOf } from "./adviser.ts";
import type { PathStep } from "./policy.ts";
import { type ExamRecord, editExam, type OpenSitting, pathOf } from "./record.ts";
import { isLate } from "./sitting.ts";
import { examSwitches } from "./switches.ts";

export function apply(situation: Situation, plan: Plan, event: LessonEvent): void {
  const record = editExam(situation.learner, plan.id);
  if (event.type === "issued") applyIssued(record, event.move);
  else if (event.type === "handed-in") applyHandedIn(situation, plan, record, event);
  else if (event.type === "responded" && event.response.topic === undefined)
    applyResponded(situation, plan, record, event);
  notePresence(situation, plan, event.at);
}

function applyIssued(record: ExamRecord, move: Move): void {
  if (move.type === "page" || move.type === "question") {
    if (record.studying) record.studying.move = move;
  } else if (move.type === "exam-question") {
    const paper = move.paper.map(({ answered: _answered, ...item }) => item);
    record.sitting ??= { paper, answers: new Map(), inView: move.question, deadline: move.deadline, finished: false };
    record.sitting.inView = move.question;
  } else if (move.type === "offer" || move.type === "exam-start") {
    // An edit may have removed the material in hand, or a whole paper.
    record.studying = undefined;
    record.sitting = undefined;
    record.early = move.type === "exam-start" && move.early;
  }
}

function applyResponded(situation: Situation, plan: Plan, record: ExamRecord, event: Responded): void {
  const { room, learner } = situation;
  const { move } = learner.step!;
  const { task, retake } = event.response;
  if (move.type === "offer" && task !== undefined) {
    const followed = task === move.suggested && !move.asked;
    record.studying = {
      task,
      ...(followed && { reason: move.options.find((option) => option.task === task)!.reason }),
    };
  } else if (move.type === "page") {
    goThrough(situation, plan, record);
  } else if (move.type === "question") {
    applyAttempt(situation, plan, record, move, event);
  } else if (move.type === "exam-question" && record.sitting) {
    saveAnswer(record.sitting, move, event);
  } else if (move.type === "exam-result") {
    // The teacher may have withdrawn the retake since it was offered. The result is then shown again.
    record.retaking = retake === true && record.results.length <= examSwitches(room, plan).retakes;
    editRecord(learner, plan.id).reopened = retake === true;
  }
}

/** An exercise's feedback is the worst of its steps' first attempts. Asking for a hint is an attempt that missed. */
function applyAttempt(
  situation: Situation,
  plan: Plan,
  record: ExamRecord,
  move: QuestionMove,
  event: Responded,
): void {
  const placed = situation.room.syllabus.questions.get(move.question);
  const { studying } = record;
  if (!placed || !studying) return;
  if (isEvidence(move, placed.question, event)) {
    const feedback = event.response.skip ? 0 : event.verdict === "right" ? 1 : -1;
    studying.feedback = Math.min(studying.feedback ?? 1, feedback) as PathStep["feedback"];
  }
  const isLast = placed.question === placed.exercise?.questions.at(-1);
  if (isLast && closesQuestion(move, placed.question, event)) goThrough(situation, plan, record);
}

function goThrough(situation: Situation, plan: Plan, record: ExamRecord): void {
  const { room, learner } = situation;
  if (!record.studying) return;
  const { task, reason, feedback = 0 } = record.studying;
  record.steps.push({ task, feedback, ...(reason && { reason }) });
  record.studying = undefined;
  learner.shown.set(task, 1);
  learner.clock++;
  if (record.results.length > 0 || room.steering.frozen) return;
  const { policy, memory, exam } = adviserOf(room, plan, "learn");
  policy.observeMaterial?.(memory, exam, pathOf(learner, plan.id), randomFor(situation));
}

function saveAnswer(
  sitting: OpenSitting,
  move: ExamQuestionMove,
  { response, verdict, credit, locale, at }: Responded,
): void {
  if (isLate(sitting.deadline, at)) return;
  if (response.answer !== undefined)
    sitting.answers.set(move.question, {
      given: response.answer,
      right: verdict === "right",
      ...(credit && { credit }),
      locale,
    });
  if (response.skip) sitting.answers.delete(move.question);
  sitting.finished = response.handIn ?? (response.goto === undefined && move.question === move.paper.at(-1)!.question);
}

function applyHandedIn(
  situation: Situation,
  plan: Plan,
  record: ExamRecord,
  { marks, score, kept = score, timedOut }: HandedIn,
): void {
  const { room, learner } = situation;
  const topic = editRecord(learner, plan.id);
  // A topic that was completed before it had an exam keeps its full credit.
  topic.score = Math.max(kept, topic.score ?? Number(topic.completed !== undefined));
  topic.reopened = true;
  record.sitting = undefined;
  record.retaking = false;
  // After a reset, a sitting is no longer a first one.
  if (record.results.push({ marks, timedOut }) > 1 || topic.resets || room.steering.frozen) return;
  const { policy, memory, exam } = adviserOf(room, plan, "learn");
  const answers = marks.map(({ question, right }) => ({ question, right }));
  policy.observeSitting(
    memory,
    exam,
    pathOf(learner, plan.id),
    { score, answers, early: record.early },
    randomFor(situation),
  );
}

/** Seeded from the log alone, so a replay learns the same: by the id that the step would have had under right keys. */
const randomFor = ({ learner: { id, steps, needless = 0 } }: Situation): Random =>
  seededRandom(`learn ${id}-${steps - needless}`);
