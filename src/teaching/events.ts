import type { Verdict } from "../grading/key.ts";
import type { LearnerResponse } from "./response.ts";

// These are facts. They are stored for good, so every later release must read them.

export type Reason =
  "best-so-far" | "worth-trying" | "next-in-order" | "another-way" | "practice" | "seen-before" | "chance";

export interface OfferOption {
  task: string;
  /** The chance that this option is the one suggested. */
  probability: number;
  reason: Reason;
}

export interface OfferMove {
  type: "offer";
  topic: string;
  options: OfferOption[];
  suggested: string;
}

export interface PageMove {
  type: "page";
  topic: string;
  task: string;
  /** An exercise shown with its solution. */
  worked?: true;
}

export interface QuestionMove {
  type: "question";
  topic: string;
  question: string;
  /** A recheck returns to a completed topic, which a later one seems to be missing. */
  purpose: "exercise" | "check" | "recheck";
  /** Wrong answers so far. */
  misses: number;
  /** Hints opened so far. */
  hints: number;
  /** The last hint's sub-question has been answered rightly. */
  hintSolved?: true;
}

export interface DoneMove {
  type: "done";
  reason: "complete" | "needs-help";
}

/** What the tutor decides to do next. */
export type Move = { type: "intake" } | OfferMove | PageMove | QuestionMove | DoneMove;

/** Shares from 0 to 1, which never fall. */
export interface FinishLine {
  course: number;
  topic: number;
}

/** `practised`: the questions ran out, and all were got right in the end. `read`: the topic has no questions. */
export type Completion = "mastered" | "practised" | "read";

interface Stamp {
  /** An opaque enrolment id. */
  learner: string;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Issued extends Stamp {
  type: "issued";
  /** Unique in the class. */
  step: string;
  /** The course version that the step shows. */
  version: string;
  move: Move;
  progress: FinishLine;
}

export interface Responded extends Stamp {
  type: "responded";
  step: string;
  response: LearnerResponse;
  locale: string;
  verdict?: Verdict | "skipped";
}

export interface Completed extends Stamp {
  type: "completed";
  topic: string;
  as: Completion;
}

export type LessonEvent = Issued | Responded | Completed;
