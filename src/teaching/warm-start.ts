import { TutorError } from "../error.ts";
import { doubtTally } from "./diagnosis/saved.ts";
import { doubtExam } from "./exam/saved.ts";
import { isFormWeight } from "./model/form.ts";
import { isNeedWeight } from "./model/readiness.ts";
import type { ModelFile } from "./model-file.ts";
import type { Syllabus } from "./syllabus.ts";

/** How far a new class goes by what others taught us. Simulated learners' tastes are made up, so hardly at all. */
const TRUST = {
  real: { kept: 1, leastVariance: 0.1 },
  simulated: { kept: 0.25, leastVariance: 0.5 },
};

/** These start narrower than that in a new class too: see model/form.ts. */
const LEAST_FORM_VARIANCE = 0.01;

type NamedWeight = ModelFile["weights"][number];

const NEED_KEPT = 0.5;
const MOST_NEED_VARIANCE = 30;

/**
 * A class seldom tries an order that it believes to be hopeless, so a wrong prerequisite would outlast other errors.
 * It is therefore taken to be wrong by as much as its own size.
 */
const doubted = ({ name, mean, variance }: NamedWeight): NamedWeight => ({
  name,
  mean: NEED_KEPT * mean,
  variance: Math.min(MOST_NEED_VARIANCE, variance + mean ** 2),
});

/** What of a model bears on this course, by id, with enough doubt added that the new class can overrule it. */
export function warmStart(file: ModelFile, { course, topics, tasks }: Syllabus): ModelFile {
  if (!file.course.topics.some((id) => topics.has(id))) {
    throw new TutorError(
      "invalid",
      `This model was learned on "${file.course.title}", which has no topic id in common with "${course.title}".`,
    );
  }
  const { kept, leastVariance } = TRUST[file.learners];
  const widened = file.weights
    .filter((weight) => !isNeedWeight(weight))
    .map(({ name, mean, variance }) => ({
      name,
      mean: kept * mean,
      variance: Math.max(variance, isFormWeight({ name }) ? LEAST_FORM_VARIANCE : leastVariance),
    }));
  // Simulated learners need only what the author declared, so all that they show of other prerequisites is noise.
  const needs = file.learners === "real" ? file.weights.filter(isNeedWeight).map(doubted) : [];
  // Made-up tastes are a worse guide to a graded exam than the author's order.
  const exams = file.learners === "real" ? (file.exams ?? []) : [];
  const tallies = file.learners === "real" ? (file.tallies ?? []) : [];
  return {
    ...file,
    tallies: tallies.filter(({ topic }) => topics.get(topic)?.diagnosis).map(doubtTally),
    exams: exams.filter(({ exam }) => topics.get(exam)?.examRules).map(doubtExam),
    weights: [...widened, ...needs],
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
