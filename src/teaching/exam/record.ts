import type { Answer } from "../../grading/key.ts";
import { getOrCreate } from "../collections.ts";
import type { HandedIn, PageMove, PaperItem, QuestionMove } from "../events.ts";
import type { Learner } from "../learner.ts";
import type { Path, PathStep } from "./policy.ts";

/** One learner's way through one exam topic. */
export interface ExamRecord {
  /** The materials gone through. */
  steps: PathStep[];
  /** The material in hand, with its feedback so far and the step at which to take it up again. */
  studying?: Omit<PathStep, "feedback"> & { feedback?: PathStep["feedback"]; move?: PageMove | QuestionMove };
  /** The exam was last announced at the learner's request. */
  early: boolean;
  sitting?: OpenSitting;
  results: Pick<HandedIn, "marks" | "timedOut">[];
  /** A retake has been granted, and not yet handed in. */
  retaking: boolean;
}

export interface OpenSitting {
  paper: PaperItem[];
  answers: Map<string, { given: Answer; right: boolean; credit?: number; locale: string }>;
  inView: string;
  deadline?: number;
  /** The learner has asked to hand it in. */
  finished: boolean;
}

/** What the class holds on all its exams. */
export interface ExamModel {
  /** By policy and exam. */
  memories: Map<string, unknown>;
  /** The teacher's word, by exam. */
  switches: Map<string, { solutions?: boolean; retakes?: number }>;
  /** Paths that await their exam, by learner and exam, the longest untouched first. */
  awaited: Map<string, { exam: string; path: Path; at: number }>;
  /** Those of them that the policy has been told are abandoned. */
  absent: Set<string>;
}

export const memoryKey = (policy: string, exam: string): string => `${policy} ${exam}`;

export const createExamModel = (): ExamModel => ({
  memories: new Map(),
  switches: new Map(),
  awaited: new Map(),
  absent: new Set(),
});

const newRecord = (): ExamRecord => ({ steps: [], early: false, results: [], retaking: false });
const UNTOUCHED: Readonly<ExamRecord> = newRecord();

export const examOf = (learner: Learner, topic: string): Readonly<ExamRecord> => learner.exams.get(topic) ?? UNTOUCHED;

export const editExam = (learner: Learner, topic: string): ExamRecord => getOrCreate(learner.exams, topic, newRecord);

export const pathOf = (learner: Learner, topic: string): Path => ({
  context: learner.context ?? [],
  steps: [...examOf(learner, topic).steps],
});

/** The exam has been sat, and no retake is under way. */
export const isOver = ({ results, retaking }: Readonly<ExamRecord>): boolean => results.length > 0 && !retaking;
