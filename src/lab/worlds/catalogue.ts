import type { WorldMaker } from "../world.ts";
import * as classes from "./classes.ts";
import { kidlearnWorld } from "./kidlearn.ts";
import { type PaperSetting, paperWorld } from "./rlates.ts";

export interface WorldKind {
  name: string;
  title: string;
  make: WorldMaker;
  /** One of the seven kinds that the default was designed for. */
  core?: true;
  /** All tasks of a topic are equally good. */
  alike?: true;
}

const paper =
  (setting: PaperSetting): WorldMaker =>
  (random) =>
    paperWorld(setting, random);

export const WORLDS: WorldKind[] = [
  {
    name: "cluster-1",
    title: "The paper's cluster 1, prerequisites hidden",
    make: paper({ cluster: 1, prerequisites: "hidden" }),
  },
  {
    name: "cluster-2",
    title: "Cluster 2, prerequisites hidden",
    make: paper({ cluster: 2, prerequisites: "hidden" }),
    core: true,
  },
  { name: "cluster-3", title: "Cluster 3, prerequisites hidden", make: paper({ cluster: 3, prerequisites: "hidden" }) },
  {
    name: "declared",
    title: "Cluster 2, prerequisites declared",
    make: paper({ cluster: 2, prerequisites: "declared" }),
    core: true,
  },
  {
    name: "fixed-types",
    title: "Cluster 3, each learner of one type",
    make: paper({ cluster: 3, prerequisites: "declared", fixedTypes: true }),
  },
  { name: "noisy", title: "Cluster 3, with guessing and slips", make: classes.noisy, core: true },
  { name: "alike", title: "All pages equally good", make: classes.alike, core: true, alike: true },
  { name: "own-merits", title: "Each page good or bad on its own", make: classes.ownMerits, core: true },
  { name: "two-kinds", title: "Two kinds of learner, told apart at intake", make: classes.twoKinds, core: true },
  { name: "head-start", title: "Learners who already know part", make: classes.headStart, core: true },
  { name: "gradual", title: "Gradual learning", make: classes.gradual },
  { name: "forgetting", title: "Forgetting", make: classes.forgetting },
  { name: "wilful", title: "Learners who ignore the suggestion", make: classes.wilful },
  { name: "drop-outs", title: "Drop-outs", make: classes.dropOuts },
  { name: "at-once", title: "30 learners at once", make: classes.thirtyAtOnce },
  { name: "easy-page", title: "An easy page that teaches nothing", make: classes.easyPage },
  { name: "lengths", title: "Long and short pages", make: classes.longAndShort },
  { name: "exercises", title: "Exercises alone, 7 a topic", make: classes.exercisesAlone },
  { name: "memorised", title: "Four questions a topic, memorised", make: classes.memorised },
  { name: "lucky", title: "Half of all guesses are right", make: classes.luckyGuesses },
  { name: "large", title: "100 topics", make: classes.hundredTopics },
  { name: "kidlearn", title: "Kidlearn, model 0", make: () => kidlearnWorld([0], false), alike: true },
  {
    name: "kidlearn-mixed",
    title: "Kidlearn, perturbed models 0, 1 and 2",
    make: () => kidlearnWorld([0, 1, 2], true),
    alike: true,
  },
  {
    name: "kidlearn-wrong",
    title: "Kidlearn, with the wrong order for two in three",
    make: () => kidlearnWorld([0, 3, 4], true),
    alike: true,
  },
];
