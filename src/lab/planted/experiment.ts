import { attentionFindings } from "../../insights/class/attention.ts";
import { findingsOf } from "../../insights/learned/findings.ts";
import { studyTeaching } from "../../insights/learned/teaching.ts";
import { wrongKeyFindings } from "../../insights/questions/wrong-key.ts";
import { toEnd } from "../../insights/study.ts";
import { sum } from "../../teaching/collections.ts";
import { seededRandom } from "../../teaching/random.ts";
import { range } from "../best-first/law.ts";
import type { Experiment } from "../experiment.ts";
import { type Outcome, reportPlanted } from "./report.ts";
import { SHAPES, type Shape } from "./shapes.ts";
import { sitTerm } from "./term.ts";
import { drawWorld } from "./world.ts";

const RUNS = 10;
const LEARNERS = 300;

interface Job {
  shape: Shape;
  planted: boolean;
  learners: number;
  seed: string;
}

export const planted: Experiment<Job, Outcome> = {
  name: "planted",
  title: "Planted faults",
  onRequest: true,

  jobs: ({ seed, runs = RUNS }) =>
    SHAPES.flatMap((shape) =>
      [true, false].flatMap((planted) =>
        range(runs).map((run) => ({
          shape,
          planted,
          learners: shape.learners ?? LEARNERS,
          seed: `${seed} ${run} ${planted}`,
        })),
      ),
    ),

  run({ shape, planted, learners, seed }) {
    const world = drawWorld(shape, planted, seededRandom(`${seed} world`));
    const { evidence, stuck } = sitTerm(shape, world, learners, seed);
    const { plants, effects } = world;
    const teaching = toEnd(studyTeaching(evidence));
    const faults = [...findingsOf(teaching), ...wrongKeyFindings(evidence)];
    const named = new Set(attentionFindings(evidence).flatMap(({ kind, id }) => (kind === "stuck" ? id : [])));
    const pages = teaching.topics.flatMap(({ pages }) => pages);
    const isReported = (wanted: string, which?: string): boolean =>
      faults.some(({ kind, id }) => kind === wanted && id === which);
    const found = {
      page: isReported("weak-page", plants?.page),
      key: isReported("wrong-key", plants?.question),
      prerequisite: teaching.prerequisites.some(
        ({ topic, needs }) => topic.id === plants?.topic && needs.id === plants.prerequisite,
      ),
    };
    const useless = pages.find(({ id }) => id === plants?.page);
    const ranges = pages.flatMap(({ id, teaches }) => (teaches ? { ...teaches, truth: effects.get(id)! } : []));
    return {
      ...found,
      stuck: stuck.every((id) => named.has(id)),
      othersStuck: [...named].filter((id) => !stuck.includes(id)).length,
      mistaken: faults.length > Object.values(found).filter(Boolean).length,
      readers: useless?.learners ?? 0,
      doubted: useless?.verdict === "doubtful",
      doubtful: pages.filter(({ verdict }) => verdict === "doubtful").length,
      ranges: ranges.length,
      covered: ranges.filter(({ low, truth, high }) => low <= truth && truth <= high).length,
      steps: sum([...evidence.members.values()].map(({ learner }) => learner.steps)) / learners,
    };
  },

  report: (finished) =>
    reportPlanted(
      SHAPES.map(({ title }) => {
        const outcomes = (planted: boolean): Outcome[] =>
          finished.flatMap(({ job, result }) => (job.shape.title === title && job.planted === planted ? result : []));
        return { title, planted: outcomes(true), clean: outcomes(false) };
      }),
    ),
};
