import { z } from "zod";

export const ticketSchema = z.object({ ticket: z.string().max(100) });
export type Ticket = z.infer<typeof ticketSchema>;

export const arrivalRequestSchema = ticketSchema.extend({
  framed: z.boolean().default(true).describe("If false, the browser's teacher cookie is replaced, or cleared."),
});

export const arrivalSchema = z.discriminatedUnion("as", [
  z.object({ as: z.literal("staff"), token: z.string().describe("Send it as the header X-Tutorloop-Staff.") }),
  z.object({
    as: z.enum(["learner", "visitor"]).describe("A visitor's class is their own, and is not kept."),
    token: z.string(),
    name: z.string(),
    code: z.string(),
    className: z.string(),
  }),
]);
export type Arrival = z.infer<typeof arrivalSchema>;
