import type { Task } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import type { LessonEvent, OfferOption } from "../events.ts";
import type { Random } from "../random.ts";
import type { Plan } from "../syllabus.ts";

/** How to choose in mastery topics. Checks, credit and getting stuck work alike under every policy. */
export interface MasteryPolicy {
  /** `open` holds the topic in hand, if it can go on, and the next few in the author's order. It is never empty. */
  chooseTopic(situation: Situation, open: Plan[], random: Random): Plan;
  /** `tasks` are the topic's that may be offered now, and never none. The probabilities sum to 1. */
  advise(situation: Situation, plan: Plan, tasks: Task[]): OfferOption[];
  /** Whether to ask before teaching anything. */
  pretests?(situation: Situation, plan: Plan, random: Random): boolean;
  /** No topic is complete until each of its tasks has been gone through. */
  showsEverything?: true;
  /** Is given each fact after it has been applied, in a replay too. */
  observe?(situation: Situation, event: LessonEvent): void;
}
