import { bayes } from "../../teaching/mastery/bayes.ts";
import type { MasteryPolicy } from "../../teaching/mastery/policy.ts";

/** The default is left alone until a topic has had this many learners. */
const AFTER_LEARNERS = 100;
const READERS = 30;
const SHARE = 0.4;

/**
 * No class runs this. It is `bayes`, except that a large class goes back to the tasks that few have begun a topic with.
 * It shows how many misses come from a lack of readers, and what the readers would cost.
 */
export function withFairTrial(): MasteryPolicy {
  const readers = new Map<string, number>();
  const readersOf = ({ id }: { id: string }): number => readers.get(id) ?? 0;
  return {
    ...bayes,
    advise(situation, plan, tasks) {
      let options = bayes.advise(situation, plan, tasks);
      if (plan.tasks.some(({ id }) => situation.learner.shown.has(id))) return options;
      const begun = plan.tasks.reduce((sum, task) => sum + readersOf(task), 0);
      const owed = begun >= AFTER_LEARNERS && tasks.find((task) => readersOf(task) < READERS);
      if (owed) {
        const others = options.filter(({ task }) => task !== owed.id);
        options = others.map((option) => ({ ...option, probability: (1 - SHARE) * option.probability }));
        const probability = options.reduce((left, option) => left - option.probability, 1);
        options.push({ task: owed.id, probability, reason: "worth-trying" });
      }
      for (const { task, probability } of options) readers.set(task, readersOf({ id: task }) + probability);
      return options;
    },
  };
}
