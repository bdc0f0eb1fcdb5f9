import { createClassroom } from "../../teaching/classroom.ts";
import { seededRandom } from "../../teaching/random.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import { range } from "../best-first/law.ts";
import type { Experiment } from "../experiment.ts";
import type { SimulatedLearner } from "../world.ts";
import { type ClassResult, reportPlacement } from "./report.ts";
import { sitAtRandom, sitCheck } from "./sit.ts";
import { drawWorld, WORLD_KINDS } from "./worlds.ts";

const CLASSES = 3;
const LEARNERS = 30;

/** One class, from a cold start. */
interface Job {
  world: string;
  seed: string;
}

export const placement: Experiment<Job, ClassResult> = {
  name: "placement",
  title: "Placement",

  jobs: ({ seed, runs = CLASSES }) =>
    WORLD_KINDS.flatMap(({ title }) => range(runs).map((run) => ({ world: title, seed: `${seed} ${title} ${run}` }))),

  run({ world: title, seed }) {
    const world = drawWorld(WORLD_KINDS.find((kind) => kind.title === title)!, seededRandom(`${seed} world`));
    const room = createClassroom(compileSyllabus(world.course, "lab"), { seed });
    return range(LEARNERS).map((index) => {
      const pupil = (): SimulatedLearner => world.enrol(seededRandom(`${seed} learner ${index}`));
      const random = sitAtRandom(room, pupil(), seededRandom(`${seed} questions ${index}`));
      return { random, check: sitCheck(room, `learner ${index}`, pupil()) };
    });
  },

  report: (finished) =>
    reportPlacement(
      WORLD_KINDS.map((kind) => ({
        kind,
        learners: finished.flatMap(({ job, result }) => (job.world === kind.title ? result : [])),
      })),
    ),
};
