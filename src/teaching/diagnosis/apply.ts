import { closesQuestion } from "../attempts.ts";
import type { Situation } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import type { Assessed, LessonEvent, Responded } from "../events.ts";
import { editRecord } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import { type DiagnosisRecord, editDiagnosis } from "./record.ts";
import { addToTally, createTally } from "./tally.ts";

export function apply(situation: Situation, plan: Plan, event: LessonEvent): void {
  const record = editDiagnosis(situation.learner, plan.id);
  if (event.type === "issued" && event.move.type === "question") record.attempt = event.move;
  else if (event.type === "assessed") applyAssessed(situation, record, event);
  else if (event.type === "responded" && event.response.topic === undefined) applyResponded(situation, record, event);
}

function applyAssessed({ room, learner }: Situation, record: DiagnosisRecord, event: Assessed): void {
  const { topic, version, links, next, nearness } = event;
  record.onCases = true;
  record.assessment = { links, next, nearness };
  record.assessedIn = version;
  if (next) return;
  record.finished = true;
  // It stays open until its result has been seen.
  editRecord(learner, topic).reopened = true;
  if (record.round === 1 && !room.steering.frozen)
    addToTally(getOrCreate(room.model.tallies, topic, createTally), links);
}

function applyResponded({ room, learner }: Situation, record: DiagnosisRecord, event: Responded): void {
  const { move } = learner.step!;
  const { test, ranking = [], retake } = event.response;
  const goThrough = (id: string): void => {
    record.studied.push(id);
    learner.shown.set(id, 1);
    record.attempt = undefined;
    learner.clock++;
  };
  if (test) {
    record.onCases = true;
  } else if (move.type === "page") {
    goThrough(move.task);
  } else if (move.type === "question") {
    const placed = room.syllabus.questions.get(move.question);
    if (!placed || !closesQuestion(move, placed.question, event)) return;
    if (!placed.exercise?.questions[placed.index + 1]) goThrough((placed.exercise ?? placed.question).id);
  } else if (move.type === "case") {
    record.answered.push({ findings: move.findings, purpose: move.purpose, ranking });
    if (event.verdict === "right") record.right++;
    record.assessedIn = undefined;
    learner.clock++;
  } else if (move.type === "diagnosis-result") {
    editRecord(learner, move.topic).reopened = retake === true;
    if (retake) startRound(record);
  }
}

function startRound(record: DiagnosisRecord): void {
  record.round++;
  record.answered = [];
  record.right = 0;
  record.assessedIn = undefined;
  record.finished = false;
}
