import { z } from "zod";
import { nameSchema } from "../classes/names.ts";

const MOST_DAYS = 3660;

// POST /api/teacher/classes/{code}/copies (teacher): CopyRequest → 201 CopiedClass
export const copyRequestSchema = z.object({
  name: nameSchema,
  days: z.int().min(-MOST_DAYS).max(MOST_DAYS).describe("Every date moves by this many, and keeps its time of day."),
  warmStart: z.boolean().default(true).describe("Begin from what the tutor learned in this class."),
});
export const copiedClassSchema = z.object({ code: z.string() });

// GET /api/teacher/classes/{code}/learners/{learner}/export (teacher), GET /api/classes/{code}/export (learner)
export const learnerExportSchema = z
  .looseObject({ format: z.literal("tutorloop-learner"), name: z.string() })
  .describe("All that is held on one learner. Times are ISO 8601.");

export type CopyRequest = z.input<typeof copyRequestSchema>;
export type CopiedClass = z.infer<typeof copiedClassSchema>;
