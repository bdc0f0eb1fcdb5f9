import { z } from "zod";

export const momentSchema = z.object({
  local: z.string().describe("On the class's clocks, as the teacher gave it."),
  at: z.number().describe("Milliseconds since 1970."),
  clockChange: z.enum(["skipped", "repeated"]).optional().describe("The clocks skip this time, or show it twice."),
});

/** The grade rule's numbers: `earned` divided by `assigned`. */
export const gradeSchema = z.object({
  earned: z.number().describe("Topics completed, where an exam topic counts as its best score."),
  assigned: z.number().describe("How many topics."),
  share: z.number().min(0).max(1),
});

export const standingSchema = gradeSchema.extend({
  status: z.enum(["upcoming", "open", "overdue", "done"]),
  late: z.number().describe("How many of its topics were completed, or scored better, after the due date."),
  due: momentSchema.optional().describe("For this learner."),
  extended: z.boolean(),
});

export const myAssignmentSchema = standingSchema.extend({
  id: z.string(),
  title: z.string(),
  topics: z.array(z.string()),
  opens: momentSchema.optional(),
  lateCounts: z.boolean(),
});

export type Moment = z.infer<typeof momentSchema>;
export type Grade = z.infer<typeof gradeSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type MyAssignment = z.infer<typeof myAssignmentSchema>;
