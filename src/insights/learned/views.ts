import { z } from "zod";
import { estimate, named } from "../../teaching/shapes.ts";
import { findingSchema } from "../views.ts";

// GET /api/teacher/classes/{code}/insights/learned → Learned

const teaches = estimate.describe("Of typical learners who do not know the topic, the share taught, with a 95% range.");
const group = z.object({ learners: z.number(), teaches });

const pageSchema = named.extend({
  kind: z.string(),
  minutes: z.number(),
  learners: z.number().describe("Those who were asked a question straight after first seeing it, and it alone."),
  teaches: teaches.optional(),
  verdict: z
    .enum(["too-early", "doubtful", "teaches", "weak"])
    .describe("`doubtful`: it looks weak, on too few readers."),
  groups: z
    .array(group.extend({ ask: z.string(), choice: z.string() }))
    .describe("In pairs: the intake answers for which it works best and worst, where they clearly differ."),
});

const prerequisiteSchema = z.object({
  topic: named,
  needs: named,
  rivals: z.array(named).describe("Other topics that would explain it nearly as well."),
  without: group,
  having: group,
});

const examSchema = named.extend({
  materials: z.array(named.extend({ learners: z.number().describe("Who saw it before their first sitting.") })),
  stops: z
    .array(z.object({ materials: z.number(), learners: z.number(), score: estimate.optional() }))
    .describe("First sittings, by how many materials came before. Scores run from 0 to 1."),
});

const paceSchema = z
  .object({ day: z.number().describe("In UTC, from 1970."), learners: z.number(), minutes: estimate.optional() })
  .describe("Minutes for each learner who worked that day.");

export const learnedSchema = z.object({
  findings: z.array(findingSchema),
  topics: z.array(named.extend({ pages: z.array(pageSchema) })).describe("Mastery topics, in the author's order."),
  prerequisites: z.array(prerequisiteSchema),
  exams: z.array(examSchema),
  days: z.array(paceSchema),
  waves: z
    .array(z.object({ learners: z.number(), time: estimate }))
    .describe("Learners in 2 to 5 groups, by when they began, with their time for a topic as a share of its mean."),
});

export type Learned = z.infer<typeof learnedSchema>;
export type PageRecord = z.infer<typeof pageSchema>;
export type Prerequisite = z.infer<typeof prerequisiteSchema>;
export type ExamStops = z.infer<typeof examSchema>;
