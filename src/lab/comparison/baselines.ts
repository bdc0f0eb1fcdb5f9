import type { Experiment } from "../experiment.ts";
import { mean } from "../statistics.ts";
import { WORLDS } from "../worlds/catalogue.ts";
import { BASELINES, type Baseline, KNOBS, runEntry, runsIn } from "./contenders.ts";
import { wasteOf } from "./waste.ts";

interface Job {
  world: string;
  policy: Baseline;
  seed: string;
  runs: number;
}

interface Best {
  settings: string[];
  waste: number;
}

const RUNS = 2;

/** Turns one knob at a time, and keeps what wastes least. */
function search({ world, policy, seed, runs }: Job): Best {
  // Only Q-learning chooses better as a class goes on. The others are better judged on more, smaller classes.
  const [learners, classes] = policy === "q-learning" ? [100, runs] : [12, 3 * runs];
  const seeds = Array.from({ length: runsIn(world, classes) }, (_, run) => `tune baselines ${seed} ${run}`);
  const oracles = seeds.map((each) => runEntry({ world, policy: "oracle", settings: [], learners }, each));
  const attempt = (settings: string[]): Best => ({
    settings,
    waste: mean(
      seeds.map((each, run) => wasteOf(runEntry({ world, policy, settings, learners }, each), oracles[run]!)),
    ),
  });
  let best = attempt([]);
  for (const knob of KNOBS[policy]) {
    const kept = best.settings;
    for (const label of Object.keys(knob)) {
      const tried = attempt([...kept, label]);
      if (tried.waste < best.waste) best = tried;
    }
  }
  return best;
}

export const baselines: Experiment<Job, Best> = {
  name: "baselines",
  title: "The best settings of each baseline",
  onRequest: true,
  jobs: ({ seed, runs = RUNS }) =>
    WORLDS.flatMap(({ name }) => BASELINES.map((policy) => ({ world: name, policy, seed, runs }))),
  run: search,
  report: (finished) => [
    {
      title: "Settings that waste least",
      blocks: [
        "They are chosen on tuning seeds, which no other experiment reports on. What is not named keeps its default.",
        {
          type: "table",
          name: "baselines",
          title: "Best settings, and their waste in minutes a learner",
          columns: ["World", "Policy", "Settings", "Waste"],
          rows: finished.map(({ job, result }) => [job.world, job.policy, result.settings.join(", "), result.waste]),
        },
      ],
    },
  ],
};
