import { getOrCreate } from "../collections.ts";
import type { QuestionMove } from "../events.ts";
import type { Learner } from "../learner.ts";
import type { AnsweredCase, Assessment } from "./policy.ts";

/** One learner's way through one diagnosis topic. */
export interface DiagnosisRecord {
  /** The tasks and checks gone through. */
  studied: string[];
  /** Where to take up a question again. */
  attempt?: QuestionMove;
  /** The material is behind them, or they asked to skip it. */
  onCases: boolean;
  /** From 1. Each round starts afresh. */
  round: number;
  answered: AnsweredCase[];
  right: number;
  assessment: Assessment;
  /** The course version for which the assessment holds. An answer outdates it. */
  assessedIn?: string;
  /** This round is over. */
  finished: boolean;
}

const newRecord = (): DiagnosisRecord => ({
  studied: [],
  onCases: false,
  round: 1,
  answered: [],
  right: 0,
  assessment: { links: [], nearness: 0 },
  finished: false,
});

const UNTOUCHED: Readonly<DiagnosisRecord> = newRecord();

export const diagnosisOf = (learner: Learner, topic: string): Readonly<DiagnosisRecord> =>
  learner.diagnoses.get(topic) ?? UNTOUCHED;

export const editDiagnosis = (learner: Learner, topic: string): DiagnosisRecord =>
  getOrCreate(learner.diagnoses, topic, newRecord);
