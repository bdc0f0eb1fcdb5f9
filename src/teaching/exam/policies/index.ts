import type { ExamPolicy } from "../policy.ts";
import { bayes } from "./bayes/policy.ts";
import { bestFirst } from "./best-first.ts";

export const EXAM_POLICIES = new Map<string, ExamPolicy>([
  ["bayes", bayes],
  ["best-first", bestFirst],
]);
