import type { Situation } from "../classroom.ts";
import type { DetourName, DetourResultMove, Invitations, Issued, Move, QuestionMove } from "../events.ts";
import type { PlacedQuestion } from "../syllabus.ts";

/** A short run of questions across topics, which the learner asks for. It leaves the topic in hand as it is. */
export interface Detour<Name extends DetourName = DetourName> {
  /** Nothing if it cannot be asked for at this step. */
  invite(situation: Situation, move: Move, at: number): Invitations[Name];
  /** These three fold in facts, in a replay too. */
  begin(situation: Situation, from: Issued, at: number): void;
  answer(situation: Situation, asked: PlacedQuestion, right: boolean, at: number): void;
  /** Returns true if it changed what comes next, so that the step put aside is dropped. */
  end(situation: Situation, result: Extract<Move, { type: `${Name}-result` }>, at: number): boolean;
  next(situation: Situation, at: number): QuestionMove | undefined;
  result(situation: Situation, topic: string): DetourResultMove;
}

export interface DetourRecord {
  name: DetourName;
  /** The step at which it was asked for. */
  from: Issued;
  /** `stopped` by the learner, it awaits its result. `over`: the result has been issued. */
  state: "asking" | "stopped" | "over";
}

export const isDetourResult = (move: Move): move is DetourResultMove =>
  move.type === "placement-result" || move.type === "review-result";

export const isDetourQuestion = (move: Move): boolean => move.type === "question" && move.series !== undefined;

export const isDetour = (move: Move): boolean => isDetourQuestion(move) || isDetourResult(move);
