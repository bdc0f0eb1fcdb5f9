import type { Situation } from "./classroom.ts";
import type { Inquiry } from "./diagnosis/policy.ts";
import type { Completion, Issued, LessonEvent, Move, Responded } from "./events.ts";
import type { Learner } from "./learner.ts";
import type { Random } from "./random.ts";
import type { Plan, Syllabus } from "./syllabus.ts";
import type { Request } from "./views.ts";

export type TopicMove = Extract<Move, { topic: string }>;

/** The next step, or a slow question that a policy must answer first. The loop logs the answer, and asks again. */
export type Decision = Move | { type: "inquiry"; topic: string; inquiry: Inquiry };

/** How topics of one kind are taught. The loop knows no more of them than this. Name each in goals.ts. */
export interface Goal {
  /** The step that a response itself calls for, such as a hint. The response has been applied. */
  followUp(situation: Situation, plan: Plan, responded: Responded): Move | undefined;
  /** The next step, if the topic in hand is not to be left now. */
  stay(situation: Situation, plan: Plan, random: Random): Decision | undefined;
  /** The next step in one of these open topics, which are all of this goal, and never none. */
  choose(situation: Situation, open: Plan[], random: Random): Decision;
  /** False if the topic should wait until there is nothing else to do. */
  isFresh(learner: Learner, plan: Plan): boolean;
  /** Folds in a fact while the topic is in hand, in a replay too. `before` was in hand until this fact. */
  apply(situation: Situation, plan: Plan, event: LessonEvent, before: Plan | undefined): void;
  /** Is given the fact that took the learner to another topic. */
  leave(situation: Situation, plan: Plan, event: LessonEvent): void;
  /** A fact of its own that is due before the next step. */
  settle?(situation: Situation, plan: Plan, at: number): LessonEvent | undefined;
  /** Is given the time of each fact in the class, whatever its topic. */
  passTime?(room: Situation["room"], at: number): void;
  completion(situation: Situation, plan: Plan): Completion | undefined;
  /** From 0 to 0.9. */
  nearness(learner: Learner, plan: Plan): number;
  /** The estimate, from 0 to 1. */
  known(situation: Situation, plan: Plan): number;
  /** What a step accepts besides its usual responses. */
  requests(syllabus: Syllabus, move: TopicMove): Request[];
  /** Those of them that the author's limits rule out for this learner now. */
  withheld?(situation: Situation, plan: Plan, move: Move): NonNullable<Issued["withheld"]>;
  /** Whether a step of an earlier course version can still be answered. */
  survives(syllabus: Syllabus, plan: Plan, move: TopicMove): boolean;
  /** Whether time, or the teacher, has overtaken the open step. */
  isOvertaken?(situation: Situation, plan: Plan, at: number): boolean;
}

export const planInHand = ({ room, learner }: Situation): Plan | undefined =>
  learner.topic === undefined ? undefined : room.syllabus.topics.get(learner.topic);
