import { type Classroom, setting } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { bayes } from "./bayes.ts";
import { fixed, mastery } from "./in-order.ts";
import type { MasteryPolicy } from "./policy.ts";
import { qLearning } from "./q-learning/policy.ts";
import { uniform } from "./uniform.ts";

const POLICIES = new Map<string, MasteryPolicy>([
  ["bayes", bayes],
  ["q-learning", qLearning],
  ["mastery", mastery],
  ["fixed", fixed],
  ["random", uniform],
]);

/** The name of another goal's policy leaves the default. */
export function policyOf(room: Classroom, plan: Plan): MasteryPolicy {
  const name = setting(room, plan, "policy") ?? "bayes";
  return room.policy ?? POLICIES.get(name) ?? bayes;
}

/** Who picks topics and tasks. Credit and learning stay with the topic's own policy. */
export const chooserOf = (room: Classroom, plan: Plan): MasteryPolicy =>
  room.steering.inOrder ? mastery : policyOf(room, plan);
