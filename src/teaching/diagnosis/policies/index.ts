import type { DiagnosisPolicy } from "../policy.ts";
import { bayes } from "./bayes/policy.ts";
import { fixedStep } from "./fixed-step/policy.ts";

export const DIAGNOSIS_POLICIES = new Map<string, DiagnosisPolicy>([
  ["bayes", bayes],
  ["fixed-step", fixedStep],
]);
