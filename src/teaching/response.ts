import { z } from "zod";

const id = z.string().max(500);
const answer = z.union([z.string().max(2000), z.array(id).max(100)], {
  error: 'An answer is text, such as "3", or a list of option ids',
});
const yes = z.literal(true);

/** All that a learner can say. `judge` decides whether it suits the step. */
export const responseSchema = z
  .strictObject({
    answers: z.record(id, id).describe("Intake: question id → choice. Leave out a question to skip it."),
    task: id.describe("Take this option of an offer."),
    answer: answer.describe("The text as typed, or a list of option ids."),
    skip: yes.describe("I don't know."),
    hint: yes.describe("Open the next hint."),
    hintAnswer: answer.describe("Answer the sub-question of the last hint opened."),
    example: yes.describe("Show me a worked example."),
    test: yes.describe("Test me now."),
    topic: id.describe("Work on this topic."),
  })
  .partial();

export type LearnerResponse = z.infer<typeof responseSchema>;
