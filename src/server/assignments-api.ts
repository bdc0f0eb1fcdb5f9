import { z } from "zod";
import { nameSchema } from "../classes/names.ts";
import { gradeSchema, momentSchema, standingSchema } from "../teaching/assignments/views.ts";

export type { Grade, Moment, Standing } from "../teaching/assignments/views.ts";

const id = z.string().max(500);
const local = z.iso
  .datetime({ local: true, precision: -1, error: "Give a date and time such as 2027-03-28T23:59" })
  .regex(/^2.{15}$/, "Give a time on the class's clocks from the year 2000 on, with no zone, such as 2027-03-28T23:59");

// POST /api/teacher/classes/{code}/assignments, PUT …/assignments/{id}: AssignmentRequest → AssignmentView
export const assignmentRequestSchema = z.strictObject({
  title: nameSchema,
  topics: z.array(id).max(5000).default([]),
  folders: z.array(id).max(5000).default([]).describe("All their topics that no other assignment has, now and later."),
  opens: local.optional().describe("By default, at once."),
  due: local.optional(),
  lateCounts: z.boolean().default(true),
});

// PUT /api/teacher/classes/{code}/assignments/{id}/extension: ExtensionRequest → AssignmentView
export const extensionRequestSchema = z.strictObject({
  learner: id.optional().describe("An enrolment id. Give this or `section`."),
  section: id.optional(),
  due: local.nullable().describe("`null` withdraws the extension."),
});

// PUT /api/teacher/classes/{code}/time-zone: TimeZoneRequest → ScheduleView
export const timeZoneRequestSchema = z.strictObject({
  timeZone: z.string().max(100).describe("An IANA name, such as Europe/Berlin. Every date keeps its time of day."),
});

export const assignmentSchema = z.object({
  id: z.string(),
  title: z.string(),
  topics: z.array(z.string()).describe("With those of its folders."),
  folders: z.array(z.string()),
  removed: z.number().describe("How many of its topics are no longer in the course."),
  prerequisites: z.array(z.string()).describe("Topics that open with it, because it requires them."),
  opens: momentSchema.optional(),
  due: momentSchema.optional(),
  lateCounts: z.boolean(),
  extensions: z.array(z.object({ learner: z.string().optional(), section: z.string().optional(), due: momentSchema })),
});

// GET /api/teacher/classes/{code}/assignments → ScheduleView
export const scheduleSchema = z.object({ timeZone: z.string(), assignments: z.array(assignmentSchema) });

// GET /api/teacher/classes/{code}/gradebook → Grades
export const gradesSchema = z.object({
  timeZone: z.string(),
  assignments: z.array(assignmentSchema.pick({ id: true, title: true, due: true, lateCounts: true })),
  learners: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      section: z.string().nullable(),
      grading: gradeSchema,
      standings: z.array(standingSchema).describe("In the order of `assignments`."),
    }),
  ),
});

export type AssignmentRequest = z.infer<typeof assignmentRequestSchema>;
export type ExtensionRequest = z.infer<typeof extensionRequestSchema>;
export type AssignmentView = z.infer<typeof assignmentSchema>;
export type ScheduleView = z.infer<typeof scheduleSchema>;
export type Grades = z.infer<typeof gradesSchema>;
