import { z } from "zod";
import type { CourseFiles } from "../../course/course.ts";
import { formatProblem, isError } from "../../course/problems.ts";
import { readCourse } from "../../course/read.ts";
import { TutorError } from "../../error.ts";
import { exportMoodle, type MoodleExport } from "../../formats/moodle/export/quiz.ts";

export const moodleExportSchema = z.object({
  xml: z.string(),
  count: z.number().describe("Questions and descriptions written."),
  warnings: z.array(z.object({ message: z.string(), ids: z.array(z.string()) })),
});

export function draftToMoodle(files: CourseFiles): MoodleExport {
  const { course, problems } = readCourse(files);
  const error = problems.find(isError);
  if (error) throw new TutorError("invalid", `Mend the draft's errors first, such as ${formatProblem(error)}`);
  return exportMoodle(course, files);
}
