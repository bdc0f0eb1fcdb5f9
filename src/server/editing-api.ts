import type { z } from "zod";
import { textFileSchema } from "../classes/editing/views.ts";
import { errorSchema } from "./api.ts";

export type * from "../classes/editing/importing/views.ts";
export type * from "../classes/editing/views.ts";

export const saveConflictSchema = errorSchema.extend({
  theirs: textFileSchema.nullable().describe("The file as it is now; null if it was deleted or renamed."),
});

export type SaveConflict = z.infer<typeof saveConflictSchema>;
export type { MoodleExport } from "../formats/moodle/export/quiz.ts";
