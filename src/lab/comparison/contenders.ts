import type { TeachingSettings } from "../../course/course.ts";
import { createClassroom } from "../../teaching/classroom.ts";
import { mastery } from "../../teaching/mastery/in-order.ts";
import { uniform } from "../../teaching/mastery/uniform.ts";
import { seededRandom } from "../../teaching/random.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import { oracle } from "../oracle.ts";
import { type Outcome, runClass } from "../run-class.ts";
import type { SimulatedLearner, World } from "../world.ts";
import { WORLDS } from "../worlds/catalogue.ts";
import { ZPDES_SETTINGS, type ZpdesSettings } from "../zpdes/bandit.ts";
import { zpdes } from "../zpdes/policy.ts";

export const BASELINES = ["q-learning", "mastery", "fixed", "random", "zpdes"] as const;
export const POLICIES = ["bayes", ...BASELINES, "oracle"] as const;
export type Baseline = (typeof BASELINES)[number];
export type PolicyName = (typeof POLICIES)[number];

interface Settings extends TeachingSettings {
  bandit?: ZpdesSettings;
  randomTasks?: true;
}

/** One thing that can be set: its values, by label. Leaving it alone is always a choice too. */
type Knob = Record<string, Settings>;

const knob = <Value>(name: string, values: Value[], set: (value: Value) => Settings): Knob =>
  Object.fromEntries(values.map((value) => [`${name} ${value}`, set(value)]));

const PATIENCE = knob("patience", [1, 2, 4, 20], (patience) => ({ patience }));
const { standard, ...tuned } = ZPDES_SETTINGS;

export const KNOBS: Record<Baseline, Knob[]> = {
  "q-learning": [
    {
      ...knob("τ", [0.0001, 0.002, 0.05], (temperature) => ({ temperature })),
      ...knob("e", [0.9, 1], (greed) => ({ exploration: "e-greedy", greed })),
    },
    knob("α", [0.1, 0.25, 0.9], (alpha) => ({ alpha })),
    { "learned groups": { groups: "learned" }, "groups by intake": { groups: ["kind"] } },
    { "always training": { phase: "training" } },
    PATIENCE,
  ],
  mastery: [PATIENCE],
  fixed: [PATIENCE],
  random: [PATIENCE],
  zpdes: [
    PATIENCE,
    { "tasks at random": { randomTasks: true } },
    Object.fromEntries(Object.entries(tuned).map(([label, bandit]) => [label, { bandit }])),
  ],
};

const SETTINGS = new Map(Object.values(KNOBS).flatMap((knobs) => knobs.flatMap((each) => Object.entries(each))));

export interface Entry {
  /** The name of a kind of world. */
  world: string;
  policy: PolicyName;
  /** Labels from `KNOBS`. */
  settings: string[];
  learners: number;
}

export const makeWorld = (name: string, seed: string): World =>
  WORLDS.find((kind) => kind.name === name)!.make(seededRandom(`${seed} ${name}`));

/** One new class. The seed alone picks the world and its learners, so runs of different policies are paired. */
export function runEntry({ world: name, policy, settings, learners }: Entry, seed: string): Outcome[] {
  const world = makeWorld(name, seed);
  const chosen: Settings = Object.assign({}, ...settings.map((label) => SETTINGS.get(label)));
  const { bandit = standard, randomTasks, ...teaching } = chosen;
  const room = createClassroom(compileSyllabus(world.course, "1"), { seed, teaching });
  const truths = new Map<string, SimulatedLearner>();
  if (policy === "oracle") room.policy = oracle(truths);
  else if (policy === "zpdes") room.policy = zpdes(bandit, (randomTasks ? uniform : mastery).advise);
  else room.teaching.policy = policy;
  return runClass(room, world, {
    learners,
    seed: `${seed} ${name} `,
    onSeat: ({ learner, simulated }) => truths.set(learner.id, simulated),
  });
}

/** A run of the large course costs a dozen of any other, and averages over as many more topics. */
export const runsIn = (world: string, runs: number): number =>
  world === "large" ? Math.min(runs, Math.max(2, Math.round(runs / 5))) : runs;
