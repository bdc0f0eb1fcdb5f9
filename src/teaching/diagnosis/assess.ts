import { DIAGNOSIS_POLICIES } from "./policies/index.ts";
import type { Assessment, Inquiry } from "./policy.ts";

/** Gives nothing if the assessment is being worked out elsewhere. The lesson then waits to be resumed. */
export type Assessor = (inquiry: Inquiry) => Assessment | undefined;

/** The name of another goal's policy leaves the default. */
export function assess(inquiry: Inquiry): Assessment {
  const policy = DIAGNOSIS_POLICIES.get(inquiry.teaching.policy ?? "bayes") ?? DIAGNOSIS_POLICIES.get("bayes")!;
  return policy(inquiry);
}

export const assessLater: Assessor = () => undefined;
