import type { PolicyFor } from "../../../course/policies.ts";
import type { ExamPolicy } from "../policy.ts";
import { bayes } from "./bayes/policy.ts";
import { bestFirst } from "./best-first.ts";

export const EXAM_POLICIES: Record<PolicyFor<"exam">, ExamPolicy> = {
  bayes,
  "best-first": bestFirst,
};
