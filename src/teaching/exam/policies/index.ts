import type { ExamPolicy } from "../policy.ts";
import { bestFirst } from "./best-first.ts";

export const EXAM_POLICIES = new Map<string, ExamPolicy>([
  ["bayes", bestFirst],
  ["best-first", bestFirst],
]);
