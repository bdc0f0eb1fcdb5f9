import { z } from "zod";
import { time } from "../../../teaching/shapes.ts";

const share = z.number().min(0).max(1).optional();

export const lmsSummarySchema = z.object({
  name: z.string(),
  failures: z.number().describe("Grades, columns and rosters whose latest try failed."),
});

const gradeSchema = z.object({
  learner: z.string(),
  subject: z.string().describe("The LMS's id of this person."),
  name: z.string(),
  status: z.enum(["sent", "waiting", "failed", "held"]).describe("`held`: the learner has left the LMS's course."),
  share: share.describe("What the LMS should show. Absent for a grade that was withdrawn."),
  sentShare: share.describe("What it last took."),
  sentAt: time.optional(),
  error: z.string().optional(),
  retryAt: time.optional(),
});

// GET    CLASS/lms (teacher) → ClassLms
// POST   CLASS/lms/resend (teacher): ResendRequest → ClassLms
// POST   CLASS/lms/roster (teacher, no body) → ClassLms, once the roster has been read or has failed
// DELETE CLASS/lms/columns/{column} (teacher) → ClassLms. The LMS keeps the column, and its grades.
export const classLmsSchema = z.object({
  name: z.string(),
  columns: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      kind: z.enum(["course", "folder", "assignment"]),
      status: z
        .enum(["linked", "waiting", "failed", "ungraded", "orphaned"])
        .describe("`ungraded`: the LMS takes no grades for it. `orphaned`: its assignment or folder was deleted."),
      unassigned: z.number().describe("A folder's topics that the class's assignments leave out."),
      error: z.string().optional(),
      grades: z.array(gradeSchema),
    }),
  ),
  roster: z.object({
    offered: z.boolean(),
    syncedAt: time.optional(),
    error: z.string().optional(),
    members: z.array(z.object({ subject: z.string(), name: z.string(), status: z.enum(["in", "awaited", "left"]) })),
  }),
});

export const resendRequestSchema = z.object({
  column: z.string().max(100).optional().describe("By default, all."),
  subject: z.string().max(255).optional().describe("By default, everyone."),
  onlyFailed: z.boolean().default(false),
});

export type LmsSummary = z.infer<typeof lmsSummarySchema>;
export type ClassLms = z.infer<typeof classLmsSchema>;
export type LmsColumn = ClassLms["columns"][number];
export type LmsGrade = z.infer<typeof gradeSchema>;
export type ResendRequest = z.input<typeof resendRequestSchema>;
