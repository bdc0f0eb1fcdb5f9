import type { CauseTable, Domain } from "../../src/inference/domain.ts";
import { expertOn } from "../../src/inference/expert.ts";
import type { LearnerResponse, Step } from "../../src/server/api.ts";
import { type Random, shuffled } from "../../src/teaching/random.ts";
import { checks, pages } from "./courses.ts";

export type CaseStep = Extract<Step, { type: "case" }>;

/** No other number in a course or a step looks like these weights, so a leak of one shows. */
export const CARS = `finding,flat battery,empty tank,bad starter,wet plugs,otherwise
prior,0.1013,0.0813,0.0613,0.0513,
no crank,0.9013,,0.8513,,0.0113
no start,0.9513,0.9913,0.9013,0.7013,0.0213
dim lights,0.8713,,,,0.0213
gauge low,0.3013,0.9313,,,0.0313
clicks,0.5013,,0.8013,,0.0113
sputters,,0.6013,,0.8213,0.0213
`;

export const diagnosisTopic = (body = "", frontMatter = ""): string =>
  `---\ndiagnosis: cars.csv\n${frontMatter}\n---\n${body}`;

/** A diagnosis topic with every kind of material, and a mastery topic that needs it. */
export const GARAGE = {
  "course.yaml": "title: Garage\n",
  "cars.csv": CARS,
  "1-cars.md": diagnosisTopic(
    `${pages(2)}\n## Exercise: Count {#count}\nWheels?\n\nAnswer: 4\nHint: Look.\n\n${checks(1)}`,
  ),
  "2-after.md": `---\nrequires: [cars]\n---\n${pages(1)}`,
};

/** Reasons exactly, on the table with one link taken out if `lacks` names one. */
export function reasoner(
  domain: Domain,
  lacks?: { hypothesis: string; finding: string },
): (step: CaseStep) => string[] {
  const own = structuredClone(domain);
  if (lacks) {
    const row = (own.source as CauseTable).weights[own.findings.findIndex(({ id }) => id === lacks.finding)]!;
    row[own.hypotheses.findIndex(({ id }) => id === lacks.hypothesis)] = 0;
  }
  return ({ findings }) => expertOn(own).rightRanking(findings);
}

export const guesser =
  (random: Random) =>
  ({ hypotheses }: CaseStep): string[] =>
    shuffled(hypotheses, random)
      .slice(0, Math.floor(random() * (hypotheses.length + 1)))
      .map(({ id }) => id);

/** Ranks cases, and gets past all else as a program would that knows only the step types. */
export const ranker =
  (rank: (step: CaseStep) => string[]) =>
  (step: Step): LearnerResponse => {
    if (step.type === "case") return { ranking: rank(step) };
    if (step.type === "offer") return { task: step.suggested };
    return step.type === "question" ? { skip: true } : {};
  };
