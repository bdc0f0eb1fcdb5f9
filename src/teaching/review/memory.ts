import { fsrs, Rating } from "ts-fsrs";
import { DAY_MS } from "../../time.ts";
import type { Learner } from "../learner.ts";

// FSRS-6 with its published weights. We give it fractions of days: its cards count whole ones, by UTC midnights.

/** How firmly a topic is held. */
export interface Memory {
  /** The days in which the chance of recall falls to 0.9. */
  stability: number;
  difficulty: number;
  /** When it was last worked on, in milliseconds since 1970. */
  at: number;
}

/** Answers closer together than this are one sitting, which is rated by its first. */
const SITTING_DAYS = 1 / 24;

const scheduler = fsrs({ enable_short_term: false });

/** A clock can be set back. */
const daysSince = (memory: Memory, at: number): number => Math.max(0, at - memory.at) / DAY_MS;

export const recallOf = (memory: Memory, at: number): number =>
  scheduler.forgetting_curve(daysSince(memory, at), memory.stability);

export const hasFaded = (memory: Memory, at: number): boolean => daysSince(memory, at) >= memory.stability;

export function rehearse({ memories }: Learner, topic: string, right: boolean, at: number): void {
  const memory = memories.get(topic);
  const days = memory ? daysSince(memory, at) : 0;
  const rating = right ? Rating.Good : Rating.Again;
  const { stability, difficulty } =
    memory && days < SITTING_DAYS ? memory : scheduler.next_state(memory ?? null, days, rating);
  memories.set(topic, { stability, difficulty, at });
}
