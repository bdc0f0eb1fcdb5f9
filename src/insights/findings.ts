import { attentionFindings } from "./class/attention.ts";
import { weakTopicFindings } from "./class/topics.ts";
import { comparisonFindings } from "./comparison/compare.ts";
import type { Evidence } from "./evidence.ts";
import { teachingFindings } from "./learned/findings.ts";
import { runningOutFindings } from "./questions/running-out.ts";
import { wrongKeyFindings } from "./questions/wrong-key.ts";
import type { Finding } from "./views.ts";

export type { Finding };

/** Every analysis that `tutorloop report` prints, the most pressing first. */
export const FINDERS: ((evidence: Evidence) => Finding[])[] = [
  wrongKeyFindings,
  attentionFindings,
  teachingFindings,
  weakTopicFindings,
  runningOutFindings,
  comparisonFindings,
];
