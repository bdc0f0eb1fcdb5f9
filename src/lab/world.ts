import type { Course, Question, Task } from "../course/course.ts";
import type { Random } from "../teaching/random.ts";

/** A course with simulated learners. Nothing in a world is taken from a policy, and only the oracle looks inside. */
export interface World {
  course: Course;
  enrol(random: Random): SimulatedLearner;
  /** How many learners are in a lesson at the same time. */
  atOnce: number;
  /** A learner leaves after this long. */
  mostMinutes: number;
}

export interface SimulatedLearner {
  intake: Record<string, string>;
  choose(options: string[], suggested: string): string;
  /** A page has been read, or an exercise has been closed. */
  study(task: Task): void;
  /** `undefined` is "I don't know". */
  answer(question: Question, exercise: Task | undefined): boolean | undefined;
  /** Time passes. Returns false if the learner drops out. */
  spend(minutes: number): boolean;
  knows(topic: string): boolean;
  /** For the oracle: what a task would do for this learner once they are ready for its topic. */
  worth(task: Task): number;
  /** For the oracle: the topics that this learner truly needs first. */
  needs(topic: string): string[];
}

/** Each seed gives another world of the kind, with its own parameters. */
export type WorldMaker = (random: Random) => World;
