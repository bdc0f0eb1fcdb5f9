import { z } from "zod";

// The shapes of the routes that import a question bank. `…` is /api/teacher/imports/{id}.

// POST /api/teacher/imports?name= (the file) → 202 ImportState. For a new course.
// POST /api/teacher/courses/{course}/draft/imports?name= (the file) → 202 ImportState. To add to a draft.
export const importQuerySchema = z.object({ name: z.string().min(1).max(255).describe("The file's name.") });
export const importParamsSchema = z.object({ id: z.string() });

export const reviewSchema = z.object({
  title: z.string(),
  language: z.string(),
  formats: z.array(z.string()),
  found: z.number(),
  imported: z.number(),
  skipped: z.array(
    z.object({ name: z.string(), reason: z.string(), file: z.string().optional(), line: z.number().optional() }),
  ),
  notes: z.array(z.string()),
  topics: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      file: z.string(),
      folder: z.string().optional().describe("The title of its folder."),
      questions: z.number(),
    }),
  ),
});

// GET    … → ImportState. It is being read until it has a review or a failure.
// PUT    …: RereadRequest → 202 ImportState. Reads the same file again.
// DELETE … → 204
// GET    …/preview?path= → Preview of the topic with that file
export const importStateSchema = z.object({
  id: z.string(),
  name: z.string(),
  course: z.string().optional().describe("The course that it is to be added to."),
  encoding: z.string().optional(),
  progress: z.object({ done: z.number(), found: z.number().describe("0 until the questions are counted.") }),
  review: reviewSchema.optional(),
  failure: z.string().optional(),
});
export const rereadRequestSchema = z.object({ encoding: z.string().max(40).optional() });

// POST …/confirm: ConfirmRequest → Draft; 409 if the draft has changed since the file was read.
const title = z.string().trim().min(1, "Give a title").max(200);
export const confirmRequestSchema = z.object({
  title: title.optional().describe("Of a new course."),
  language: z.string().trim().min(1).max(40).optional().describe("Of a new course."),
  leaveOut: z.array(z.string()).default([]).describe("Ids of topics."),
  rename: z.array(z.object({ id: z.string(), title })).default([]),
});

export type Review = z.infer<typeof reviewSchema>;
export type ImportState = z.infer<typeof importStateSchema>;
export type ConfirmRequest = z.infer<typeof confirmRequestSchema>;
