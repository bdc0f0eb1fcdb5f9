import { comparisonFindings } from "./comparison/compare.ts";
import type { Evidence } from "./evidence.ts";
import type { Finding } from "./views.ts";

export type { Finding };

/** Every analysis that `tutorloop report` prints, the most pressing first. */
export const FINDERS: ((evidence: Evidence) => Finding[])[] = [comparisonFindings];
