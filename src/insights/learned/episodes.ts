import { getOrCreate } from "../../teaching/collections.ts";
import type { Syllabus } from "../../teaching/syllabus.ts";
import type { Attempt, Trail, Viewing } from "../ledger.ts";

export interface Showing extends Pick<Viewing, "task" | "event" | "repeat"> {
  /** Those that came after it, and before the topic's next task. */
  answers: Attempt[];
}

/** One learner's work on one mastery topic. */
export interface Episode {
  learner: string;
  topic: string;
  /** The answers given before any task. */
  opening: Attempt[];
  showings: Showing[];
  steps: number;
  lastAsked: string;
}

/** Later steps say little more, and the chance of a longer run of answers would underflow. */
const MOST_STEPS = 80;
/** A review comes after time to forget, and an exam is no part of a mastery topic. */
const IGNORED = new Set<Attempt["purpose"]>(["review", "exam"]);

/** An exercise's own answer is evidence about what came before it, so no task is judged by its own pass rate. */
export function episodesOf(syllabus: Syllabus, learner: string, trail: Trail, distrusted: Set<string>): Episode[] {
  const episodes = new Map<string, Episode>();
  const begin = (topic: string): Episode => ({ learner, topic, opening: [], showings: [], steps: 0, lastAsked: "" });
  const steps = [...trail.attempts, ...trail.viewings].sort((a, b) => a.event - b.event);
  let episode: Episode | undefined;
  for (const step of steps) {
    const { topic, event, repeat } = step;
    if (episode?.topic !== topic) {
      if (syllabus.topics.get(topic)?.goal !== "mastery") continue;
      episode = getOrCreate(episodes, topic, () => begin(topic));
    }
    if (episode.steps++ >= MOST_STEPS) continue;
    const { opening, showings } = episode;
    if ("task" in step) showings.push({ task: step.task, event, repeat, answers: [] });
    else if (!IGNORED.has(step.purpose)) {
      // The last unsolved question comes back again and again. If it is faulty, that would drown out all the others.
      const counts = step.question !== episode.lastAsked && !distrusted.has(step.question);
      if (counts) (showings.at(-1)?.answers ?? opening).push(step);
      episode.lastAsked = step.question;
      // An exercise that serves as a check still ends in its solution.
      const exercise = step.purpose.endsWith("check") && syllabus.questions.get(step.question)?.exercise;
      if (exercise && exercise.questions.at(-1)!.id === step.question) {
        showings.push({ task: exercise.id, event, repeat, answers: [] });
      }
    }
  }
  return [...episodes.values()];
}
