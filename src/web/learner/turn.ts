import type { LearnerResponse, Progress, Reply, Step } from "../../server/api.ts";
import type { Topic } from "../shared/topic-status.ts";

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;
export type Answer = NonNullable<LearnerResponse["answer"]>;
export type ExamPlace = NonNullable<StepOf<"question">["exam"]>;
export type Detour = "placement" | "review";
export type Send = (response: LearnerResponse) => void;

/** What the tutor said to a response. */
export interface Outcome extends Omit<Reply, "next"> {
  response: LearnerResponse;
  /** Differs each time, so that the same words are announced again. */
  serial: number;
}

/** What the lesson shows. */
export interface Turn {
  /** The step that the server is waiting on. */
  step: Step;
  /** Names the card on show. It outlasts the step's id through hints, second tries and the review. */
  card: string;
  outcome?: Outcome;
  /** A question or a case that is over, and stays on show with its review. */
  closed?: StepOf<"question" | "case">;
  /** Set when the last response completed a topic. */
  achieved?: { topic: Topic; progress: Progress };
  /** The step was fetched afresh, because another device had answered the last one. */
  overtaken?: true;
}

export const turnAt = (step: Step): Turn => ({ step, card: step.id });

export function detourOf(step: Step): Detour | undefined {
  if (step.type === "page") return step.placementResult ? "placement" : step.reviewResult && "review";
  if (step.type !== "question") return undefined;
  return step.purpose === "placement" || step.purpose === "review" ? step.purpose : undefined;
}

/** The topic in hand. A detour passes through many, and has none. */
export const topicOf = (step: Step): { id: string; title: string } | undefined =>
  "topic" in step && !detourOf(step) ? step.topic : undefined;

export const examPlaceOf = (step: Step): ExamPlace | undefined => (step.type === "question" ? step.exam : undefined);

export function afterReply(turn: Turn, response: LearnerResponse, { next, ...said }: Reply): Turn {
  const { step, card } = turn;
  if ((step.type !== "question" && step.type !== "case") || turn.closed) return turnAt(next);
  const outcome = { ...said, response, serial: (turn.outcome?.serial ?? 0) + 1 };
  if (said.review || said.caseReview) return { step: next, card, outcome, closed: step };
  const goesOn = step.type === "question" && next.type === "question" && next.question.id === step.question.id;
  return goesOn ? { step: next, card, outcome } : turnAt(next);
}
