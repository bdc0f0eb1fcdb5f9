import { seededRandom } from "../../teaching/random.ts";
import type { Experiment, Finished, LabOptions } from "../experiment.ts";
import type { Outcome } from "../run-class.ts";
import { mean } from "../statistics.ts";
import { WORLDS } from "../worlds/catalogue.ts";
import { ZPDES_SETTINGS } from "../zpdes/bandit.ts";
import { teachNatively } from "../zpdes/native.ts";
import { bestSettings, isFarBehind } from "./best-settings.ts";
import { type Entry, makeWorld, POLICIES, type PolicyName, runEntry, runsIn } from "./contenders.ts";
import { CLASS_SIZE, type WorldResults } from "./results.ts";
import { kidlearnSection, timeSection, wasteSection } from "./sections.ts";
import { targetsSection } from "./targets.ts";

const RUNS = 10;
/** A run of one learner is cheap, and noisy. The target for the first learner compares the two that get most. */
const firstsPerRun = (policy: PolicyName): number => (policy === "bayes" || policy === "mastery" ? 10 : 3);

const NATIVE = new Map<string, Parameters<typeof teachNatively>[1]>([
  ["native ZPDES, standard", ZPDES_SETTINGS.standard],
  ["native ZPDES, tuned for model 0", ZPDES_SETTINGS["tuned for model 0"]],
  ["native random", "random"],
]);
const isKidlearn = (world: string): boolean => world.startsWith("kidlearn");

interface Job extends Omit<Entry, "learners"> {
  seed: string;
}

interface Result {
  whole: Outcome[];
  firsts: Outcome[][];
  /** Mean skills under each of `NATIVE`. It comes with ZPDES's jobs in Kidlearn's worlds. */
  native?: number[];
}

function jobs({ seed, runs = RUNS }: LabOptions): Job[] {
  return WORLDS.flatMap(({ name: world }) =>
    POLICIES.flatMap((policy) => {
      const few = isFarBehind(world, policy) && !isKidlearn(world);
      return Array.from({ length: Math.min(runsIn(world, runs), few ? 3 : runs) }, (_, run) => ({
        world,
        policy,
        settings: bestSettings(world, policy),
        seed: `report ${seed} ${run}`,
      }));
    }),
  );
}

function run({ seed, ...entry }: Job): Result {
  const whole = runEntry({ ...entry, learners: CLASS_SIZE }, seed);
  const firsts = Array.from({ length: firstsPerRun(entry.policy) }, (_, index) =>
    runEntry({ ...entry, learners: 1 }, `${seed} first ${index}`),
  );
  if (entry.policy !== "zpdes" || !isKidlearn(entry.world)) return { whole, firsts };
  const world = makeWorld(entry.world, seed);
  const random = seededRandom(`${seed} native`);
  const native = [...NATIVE.values()].map((tutor) => mean(whole.map(() => teachNatively(world, tutor, random))));
  return { whole, firsts, native };
}

function report(finished: Finished<Job, Result>[]): ReturnType<Experiment["report"]> {
  const resultsOf = (world: string, policy: PolicyName): Result[] =>
    finished.filter(({ job }) => job.world === world && job.policy === policy).map(({ result }) => result);
  const all = WORLDS.map((kind): WorldResults => {
    const byPolicy = (pick: (result: Result) => Outcome[][]): WorldResults["classes"] =>
      Object.fromEntries(
        POLICIES.map((policy) => [policy, resultsOf(kind.name, policy).flatMap(pick)]),
      ) as WorldResults["classes"];
    return { kind, classes: byPolicy(({ whole }) => [whole]), firsts: byPolicy(({ firsts }) => firsts) };
  });
  const native = new Map(
    [...NATIVE.keys()].map((label, index) => [
      label,
      (world: string): number[] => resultsOf(world, "zpdes").map(({ native }) => native![index]!),
    ]),
  );
  const kidlearn = all.filter(({ kind }) => isKidlearn(kind.name));
  return [wasteSection(all), timeSection(all), kidlearnSection(kidlearn, native), targetsSection(all)];
}

export const worlds: Experiment<Job, Result> = {
  name: "worlds",
  title: "Every policy in every world",
  jobs,
  run,
  report,
};
