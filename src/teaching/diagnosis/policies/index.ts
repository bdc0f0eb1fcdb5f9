import type { PolicyFor } from "../../../course/policies.ts";
import type { DiagnosisPolicy } from "../policy.ts";
import { bayes } from "./bayes/policy.ts";
import { fixedStep } from "./fixed-step/policy.ts";

export const DIAGNOSIS_POLICIES: Record<PolicyFor<"diagnosis">, DiagnosisPolicy> = {
  bayes,
  "fixed-step": fixedStep,
};
