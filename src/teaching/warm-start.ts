import { TutorError } from "../error.ts";
import type { ModelFile } from "./model-file.ts";
import type { Syllabus } from "./syllabus.ts";

/** How far a new class goes by what others taught us. Simulated learners' tastes are made up, so hardly at all. */
const TRUST = {
  real: { kept: 1, leastVariance: 0.1 },
  simulated: { kept: 0.25, leastVariance: 0.5 },
};

/** What of a model bears on this course, by id, with enough doubt added that the new class can overrule it. */
export function warmStart(file: ModelFile, { course, topics, tasks }: Syllabus): ModelFile {
  if (!file.course.topics.some((id) => topics.has(id))) {
    throw new TutorError(
      "invalid",
      `This model was learned on "${file.course.title}", which has no topic id in common with "${course.title}".`,
    );
  }
  const { kept, leastVariance } = TRUST[file.learners];
  return {
    ...file,
    weights: file.weights.map(({ name, mean, variance }) => ({
      name,
      mean: kept * mean,
      variance: Math.max(variance, leastVariance),
    })),
    qRows: file.qRows
      .filter(({ unknown }) => unknown.every((id) => topics.has(id)))
      .map((row) => {
        // A Q value has no variance. Its doubt is in how soon a rival can overtake it.
        const values = row.values.filter(([task]) => tasks.has(task));
        const best = values.reduce((most, [, value]) => Math.max(most, value), 0);
        return { ...row, values: values.map(([task, value]) => [task, value + (1 - kept) * (best - value)]) };
      }),
  };
}
