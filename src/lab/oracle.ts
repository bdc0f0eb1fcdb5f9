import { maxBy } from "../teaching/collections.ts";
import { isCompleted } from "../teaching/learner.ts";
import { bayes } from "../teaching/mastery/bayes.ts";
import type { MasteryPolicy } from "../teaching/mastery/policy.ts";
import type { SimulatedLearner } from "./world.ts";

/**
 * The yardstick. It knows each learner's true prerequisites and best task, but not what they know: for that it sees
 * only the same answers as any policy, and asks when the default would.
 */
export function oracle(simulated: Map<string, SimulatedLearner>): MasteryPolicy {
  return {
    ...bayes,
    chooseTopic({ learner }, open) {
      const truth = simulated.get(learner.id)!;
      return open.find(({ id }) => truth.needs(id).every((topic) => isCompleted(learner, topic))) ?? open[0]!;
    },
    advise({ learner }, plan, tasks) {
      const truth = simulated.get(learner.id)!;
      const checkMinutes = plan.checks.length > 0 ? 1 : 0;
      const best = maxBy(tasks, (task) => truth.worth(task) / (task.minutes + checkMinutes))!;
      return [{ task: best.id, probability: 1, reason: "best-so-far" }];
    },
  };
}
