import type { ClassEvent } from "../store/log.ts";
import type { Db } from "../store/tables.ts";
import type { ScheduleEvent } from "../teaching/assignments/events.ts";
import { applyScheduleEvent, mergeExtensions } from "../teaching/assignments/schedule.ts";
import type { Situation } from "../teaching/classroom.ts";
import { applyAllotted } from "../teaching/comparison/allot.ts";
import { applySplitEnded, applySplitStarted, isSplit, leaveModel } from "../teaching/comparison/split.ts";
import type { LessonEvent } from "../teaching/events.ts";
import { applyExamSet } from "../teaching/exam/switches.ts";
import { createLearner } from "../teaching/learner.ts";
import type { Correction, QuestionSet } from "../teaching/marks/facts.ts";
import { showsMissing } from "../teaching/marks/pause.ts";
import { afterCreditChange, applyReset } from "../teaching/marks/reset.ts";
import { absorb } from "../teaching/merge.ts";
import { fromModelFile } from "../teaching/model-file.ts";
import type { ClassState } from "./class-state.ts";
import { foldSteered } from "./steering.ts";

/** An event that the teaching loop did not make. */
export type ClassFact = Exclude<ClassEvent, LessonEvent>;

type Fold<Fact> = (state: ClassState, fact: Fact, db: Db) => void | Promise<void>;

/** What each does to a class in memory, live and in a replay. */
const FOLDS: { [Fact in ClassFact as Fact["type"]]: Fold<Fact> } = {
  published: (state, { version }, db) => state.teach(db, version),
  "warm-started": (state, { model }, db) => state.teach(db, state.room.syllabus.version, fromModelFile(model)),
  joined({ members }, { learner, at }) {
    members.set(learner, { learner: createLearner(learner), joinedAt: at, lastActiveAt: at, reports: new Map() });
  },
  merged(state, { learner, duplicate }) {
    const [survivor, other] = [state.member(learner), state.member(duplicate)];
    absorb(survivor.learner, other.learner);
    if (isSplit(state.room)) leaveModel(survivor.learner);
    mergeExtensions(state.room, learner, duplicate);
    survivor.lastActiveAt = Math.max(survivor.lastActiveAt, other.lastActiveAt);
    other.mergedInto = learner;
    state.noteChanged(duplicate);
  },
  "exam-set": ({ room }, fact) => applyExamSet(room, fact),
  "split-started": ({ room }, fact) => applySplitStarted(room, fact),
  allotted: (state, fact) => applyAllotted({ room: state.room, learner: state.learner(fact.learner) }, fact),
  "split-ended"(state, fact) {
    applySplitEnded(state.room, fact);
    for (const [id, { learner }] of state.members) {
      if (learner.allotment?.half === fact.kept) continue;
      leaveModel(learner);
      state.noteChanged(id);
    }
  },
  assigned: foldSchedule,
  unassigned: foldSchedule,
  extended: foldSchedule,
  "time-zone-set": foldSchedule,
  reset: (state, { learner, topic }) => applyReset(state.situation(learner), topic),
  reported({ members }, { learner, question, note, at }) {
    members.get(learner)!.reports.set(question, { note, at });
  },
  "question-set": foldQuestionSet,
  steered: foldSteered,
  // Corrections have taken effect already, at the events that they name.
  remarked(state, fact) {
    const { learner } = survivorFor(state, fact);
    if (learner.step?.move.type === "exam-result") learner.waiting = true;
  },
  recredited: (state, fact) => afterCreditChange(survivorFor(state, fact), fact.topic),
  rebuilt() {},
};

export const isClassFact = (event: ClassEvent): event is ClassFact => event.type in FOLDS;

export const foldFact: Fold<ClassFact> = (state, fact, db) => (FOLDS[fact.type] as Fold<ClassFact>)(state, fact, db);

/** A correction to a duplicate's work changes the lesson of the one who goes on. */
function survivorFor(state: ClassState, { learner }: Correction): Situation {
  const id = state.survivorOf(learner);
  state.noteChanged(id);
  return state.situation(id);
}

function foldSchedule({ room }: ClassState, fact: ScheduleEvent): void {
  applyScheduleEvent(room, fact);
}

async function foldQuestionSet(state: ClassState, { question, to }: QuestionSet, db: Db): Promise<void> {
  const { paused, askedIn } = state.questions;
  const { version } = state.room.syllabus;
  if (to === "paused") paused.add(question);
  else if (to !== "dismissed") paused.delete(question);
  if (to === "regraded") askedIn.delete(question);
  if (to !== "dismissed") await state.teach(db, version);
  for (const [id, { learner, reports }] of state.members) {
    const { step } = learner;
    const isClosed = (to === "dismissed" || to === "regraded") && reports.delete(question);
    // An open step is marked by the key of the version that it shows.
    const hasOldKey = step && step.version !== version && "question" in step.move && step.move.question === question;
    const movesOn =
      to === "regraded" ? hasOldKey : to === "paused" && step && showsMissing(state.room.syllabus, step.move);
    if (movesOn) learner.waiting = true;
    if (movesOn || isClosed) state.noteChanged(id);
  }
}
