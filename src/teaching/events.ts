import type { Answer, Verdict } from "../grading/key.ts";
import type { Case } from "../inference/domain.ts";
import type { Assessment, CasePurpose, LinkEstimate } from "./diagnosis/policy.ts";
import type { LearnerResponse } from "./response.ts";

// These are facts. They are stored for good, so every later release must read them.

export type Reason =
  | "best-so-far"
  | "worth-trying"
  | "next-in-order"
  | "another-way"
  | "practice"
  | "not-yet-seen"
  | "seen-before"
  | "chance"
  | "pinned";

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
  /** Before an exam: the teacher's limits let the learner ask for it now. */
  examAllowed?: true;
  /** The learner asked for more material, so no policy chose these. */
  asked?: true;
}

export interface PageMove {
  type: "page";
  topic: string;
  task: string;
  /** An exercise shown with its solution. */
  worked?: true;
  /** Of the variant that is shown, where there are `Let:` lines. */
  seed?: number;
}

/** What a learner may ask for between the steps of a topic. */
export type DetourName = "placement" | "review";

export interface QuestionMove {
  type: "question";
  topic: string;
  question: string;
  /** A recheck returns to a completed topic, which a later one seems to be missing. */
  purpose: "exercise" | "check" | "recheck" | DetourName;
  /** Its place in a placement check or a review, from 1. */
  series?: { number: number; most: number };
  /** It is shown as a review, but is one on which the halves of a split class are compared. */
  common?: true;
  /** Wrong answers so far. */
  misses: number;
  /** Hints opened so far. */
  hints: number;
  /** The last hint's sub-question has been answered rightly. */
  hintSolved?: true;
  /** Of the variant that is shown, where there are `Let:` lines. */
  seed?: number;
}

/** Announces an exam, whose clock starts with the response. */
export interface ExamStartMove {
  type: "exam-start";
  topic: string;
  /** From 1. */
  sitting: number;
  /** The learner asked for it before the tutor would have given it. */
  early: boolean;
  /** The teacher's limits allow another material. */
  moreAllowed: boolean;
}

export interface PaperItem {
  question: string;
  points: number;
  /** Of the variant that is shown, where there are `Let:` lines. */
  seed?: number;
}

/** The first of a sitting logs the draw, and starts the clock. */
export interface ExamQuestionMove {
  type: "exam-question";
  topic: string;
  question: string;
  paper: (PaperItem & { answered: boolean })[];
  /** What the learner has answered to this question so far. */
  given?: Answer;
  /** Milliseconds since 1970. */
  deadline?: number;
}

export interface Mark extends PaperItem {
  right: boolean;
  /** The share of the marks that a wrong answer still earns. */
  credit?: number;
  given?: Answer;
  /** In which it was typed. */
  locale?: string;
}

export interface ExamResultMove {
  type: "exam-result";
  topic: string;
  /** The latest sitting. */
  sitting: number;
  marks: Mark[];
  timedOut: boolean;
  /** The best score of any sitting. */
  best: number;
  /** Whether the learner may see the marks and solutions. */
  solutions: boolean;
  retakesLeft: number;
}

export type ExamMove = ExamStartMove | ExamQuestionMove | ExamResultMove;

export interface CaseMove {
  type: "case";
  topic: string;
  /** From 1, within the round. */
  number: number;
  findings: Case;
  purpose: CasePurpose;
}

export interface DiagnosisResultMove {
  type: "diagnosis-result";
  topic: string;
  /** From 1. */
  round: number;
  cases: number;
  right: number;
  links: LinkEstimate[];
}

export type DiagnosisMove = CaseMove | DiagnosisResultMove;

export interface PlacementResultMove {
  type: "placement-result";
  /** That of the last question. */
  topic: string;
  answered: number;
  /** The topics to skip, each with the chance that it is known. */
  placed: { topic: string; known: number }[];
}

export interface ReviewResultMove {
  type: "review-result";
  /** That of the last question. */
  topic: string;
  /** `again`: it is in doubt, and is taught next. */
  topics: { topic: string; right: boolean; again: boolean }[];
}

export type DetourResultMove = PlacementResultMove | ReviewResultMove;

export interface DoneMove {
  type: "done";
  /** `caught-up`: all that is open is done, and the course is not. */
  reason: "complete" | "needs-help" | "caught-up";
  /** When more opens, if any is to. */
  opensAt?: number;
}

/** What the tutor decides to do next. */
export type Move =
  { type: "intake" } | OfferMove | PageMove | QuestionMove | ExamMove | DiagnosisMove | DetourResultMove | DoneMove;

/** Shares from 0 to 1, which never fall. */
export interface FinishLine {
  course: number;
  topic: number;
}

/** The detours that a step accepts. */
export interface Invitations {
  placement?: { suggested: boolean; answered: number; most: number };
  review?: { due: number; questions: number };
}

/**
 * `practised`: the questions ran out, and all were got right in the end. `read`: the topic has no graded questions.
 * `placed`: a placement check skipped it, and later work or a question of its own bore that out.
 */
export type Completion = "mastered" | "practised" | "read" | "placed" | "examined" | "diagnosed";

export interface Stamp {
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
  invitations?: Invitations;
  /** Requests that such a step usually accepts, and that the author's limits rule out here. */
  withheld?: ("example" | "test")[];
}

export interface Responded extends Stamp {
  type: "responded";
  step: string;
  response: LearnerResponse;
  locale: string;
  verdict?: Verdict | "skipped";
  /** The share of the marks that a wrong answer still earns. */
  credit?: number;
  /** Never stored: a replay has put a correction's verdict in place of the one that the learner was given. */
  amended?: true;
}

export interface Completed extends Stamp {
  type: "completed";
  topic: string;
  as: Completion;
}

/** An edit has left a skipped topic one that may not be skipped. */
export interface Unskipped extends Stamp {
  type: "unskipped";
  topic: string;
}

export interface HandedIn extends Stamp {
  type: "handed-in";
  topic: string;
  marks: Mark[];
  /** From 0 to 1. */
  score: number;
  timedOut: boolean;
  /** Never stored: in a replay with corrected marks, the score that the learner keeps. */
  kept?: number;
}

/** What a diagnosis policy made of the cases so far. It is stored with the step that it led to, so no replay runs a policy. */
export interface Assessed extends Stamp, Assessment {
  type: "assessed";
  topic: string;
  version: string;
}

export type LessonEvent = Issued | Responded | HandedIn | Assessed | Completed | Unskipped;

/**
 * The teacher's word on one exam, for the whole class. Each field that is given wins over the course's `exam:`.
 * Log it among the class's events, and fold it with `applyExamSet` (exam/switches.ts); `examSwitches` reads it back.
 */
export interface ExamSet {
  type: "exam-set";
  topic: string;
  /** Whether those who have handed in see their marks and the solutions. */
  solutions?: boolean;
  /** Sittings allowed after the first. */
  retakes?: number;
  at: number;
}
