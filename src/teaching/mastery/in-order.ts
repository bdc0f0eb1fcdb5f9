import type { Task } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import { maxBy } from "../collections.ts";
import type { OfferOption } from "../events.ts";
import { recordOf } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import type { MasteryPolicy } from "./policy.ts";

/** Topics and tasks in the author's order, leaving each topic as soon as it is known. */
export const mastery: MasteryPolicy = {
  chooseTopic({ learner }: Situation, open: Plan[]): Plan {
    const underWay = ({ id }: Plan): boolean => id === learner.topic && recordOf(learner, id).misses > 0;
    return open.find(underWay) ?? maxBy(open, ({ id }) => -recordOf(learner, id).rests)!;
  },

  advise({ learner }: Situation, _plan: Plan, tasks: Task[]): OfferOption[] {
    const next = maxBy(tasks, ({ id }) => -(learner.shown.get(id) ?? 0));
    return tasks.map((task) => ({
      task: task.id,
      probability: Number(task === next),
      reason: learner.shown.has(task.id) ? "seen-before" : task === next ? "next-in-order" : "another-way",
    }));
  },
};

/** A textbook: every task in the author's order, and then the checks. */
export const fixed: MasteryPolicy = { ...mastery, showsEverything: true };
