import { z } from "zod";

// GET /api/teacher/classes/{code}/steering → Switches
export const switchesSchema = z.object({
  mayChange: z.boolean().describe("False for an assistant."),
  frozen: z.boolean(),
  inOrder: z.boolean(),
  pages: z
    .array(
      z.object({
        task: z.string(),
        title: z.string(),
        topic: z.object({ id: z.string(), title: z.string() }),
        state: z.enum(["pinned", "paused"]),
        inForce: z.boolean().describe("False if an edit has since left its topic unable to obey."),
      }),
    )
    .describe("The pages and exercises that are pinned or paused, in the author's order."),
});

// POST /api/teacher/classes/{code}/steering ← Flip → Switches
export const flipSchema = z.discriminatedUnion("switch", [
  z.strictObject({ switch: z.enum(["pinned", "paused"]), task: z.string().max(500), on: z.boolean() }),
  z.strictObject({ switch: z.enum(["frozen", "inOrder"]), on: z.boolean() }),
]);

export type Switches = z.infer<typeof switchesSchema>;
export type Flip = z.infer<typeof flipSchema>;
