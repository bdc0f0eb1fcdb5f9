import { type PolicyFor, policyFor } from "../../course/policies.ts";
import { type Classroom, setting } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { bayes } from "./bayes.ts";
import { fixed, mastery } from "./in-order.ts";
import type { MasteryPolicy } from "./policy.ts";
import { qLearning } from "./q-learning/policy.ts";
import { uniform } from "./uniform.ts";

const POLICIES: Record<PolicyFor<"mastery">, MasteryPolicy> = {
  bayes,
  "q-learning": qLearning,
  mastery,
  fixed,
  random: uniform,
};

export const policyOf = (room: Classroom, plan: Plan): MasteryPolicy =>
  room.policy ?? POLICIES[policyFor("mastery", setting(room, plan, "policy"))];

/** Who picks topics and tasks. Credit and learning stay with the topic's own policy. */
export const chooserOf = (room: Classroom, plan: Plan): MasteryPolicy =>
  room.steering.inOrder ? mastery : policyOf(room, plan);
