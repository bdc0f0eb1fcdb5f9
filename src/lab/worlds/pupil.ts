import type { Question, Task } from "../../course/course.ts";
import type { Random } from "../../teaching/random.ts";
import type { SimulatedLearner } from "../world.ts";

/** How one simulated learner learns and answers. */
export interface Traits {
  /** The chance that a task teaches, once its topic's prerequisites are known. */
  teaches(task: Task): number;
  needs(topic: string): string[];
  guess(question: Question): number;
  slip(question: Question): number;
  /** The chance of remembering the answer to a question met before. */
  recall: number;
  intake?: Record<string, string>;
  knownAtStart?: string[];
  /** In place of all or nothing, each task closes its `teaches` share of the gap to full skill. */
  gradual?: boolean;
  /** A known topic is lost after this long, on average. */
  retentionMinutes?: number;
  /** The learner drops out after this long, on average. */
  stayingMinutes?: number;
  /** The chance of taking any option in place of the suggested one. */
  wilfulness?: number;
}

/** With gradual learning, a topic counts as known from this skill. */
const COMPETENT = 0.75;

export function createPupil(traits: Traits, random: Random): SimulatedLearner {
  const skills = new Map(traits.knownAtStart?.map((topic) => [topic, 1]));
  const met = new Set<string>();
  const skill = (topic: string): number => skills.get(topic) ?? 0;
  const knows = (topic: string): boolean => skill(topic) >= COMPETENT;
  const happensWithin = (minutes: number, onAverage: number): boolean => random() < 1 - Math.exp(-minutes / onAverage);
  let lastAsked: Question | undefined;

  return {
    intake: traits.intake ?? {},
    knows,
    needs: traits.needs,
    worth: (task) => (traits.gradual ? -Math.log(1 - traits.teaches(task)) : traits.teaches(task)),
    choose: (options, suggested) =>
      random() < (traits.wilfulness ?? 0) ? options[Math.floor(random() * options.length)]! : suggested,
    study(task) {
      const chance = traits.teaches(task) * Math.min(1, ...traits.needs(task.topic).map(skill));
      const share = traits.gradual ? chance : Number(random() < chance);
      skills.set(task.topic, skill(task.topic) + share * (1 - skill(task.topic)));
    },
    answer(question) {
      // A second try comes before the solution, so there is nothing yet to remember.
      const remembers = met.has(question.id) && question !== lastAsked && random() < traits.recall;
      met.add(question.id);
      lastAsked = question;
      const able = remembers ? 1 : skill(question.topic);
      return random() < able * (1 - traits.slip(question)) + (1 - able) * traits.guess(question);
    },
    spend(minutes) {
      if (traits.retentionMinutes) {
        for (const topic of skills.keys()) if (happensWithin(minutes, traits.retentionMinutes)) skills.delete(topic);
      }
      return !(traits.stayingMinutes && happensWithin(minutes, traits.stayingMinutes));
    },
  };
}
