import { z } from "zod";
import { halfSchema, policySchema } from "../insights/comparison/views.ts";

// GET /api/teacher/classes/{code}/comparison → Comparison
export {
  type Comparison,
  type ComparisonResult,
  comparisonSchema,
  type Detectable,
} from "../insights/comparison/views.ts";

// POST /api/teacher/classes/{code}/comparison: SplitRequest → Comparison
export const splitRequestSchema = z.strictObject({
  policies: z.tuple([policySchema, policySchema]),
  days: z.int().min(2).max(366).default(28).describe("How long to measure for. It cannot be changed later."),
});

// POST /api/teacher/classes/{code}/comparison/end: EndRequest → Comparison
export const endRequestSchema = z.strictObject({
  keep: halfSchema.describe("The half whose policy and class model the whole class goes on with."),
});

export type SplitRequest = z.infer<typeof splitRequestSchema>;
