import type { Cell, Section, Table } from "../report/section.ts";
import { interval } from "../statistics.ts";
import { bestSettings } from "./best-settings.ts";
import { headline, learningCurves } from "./charts.ts";
import { BASELINES, POLICIES, type PolicyName } from "./contenders.ts";
import { CLASS_SIZE, firstOf, trueMasteries, type WorldResults, wastes } from "./results.ts";
import { knownOf, minutesOf } from "./waste.ts";

const FIRST = [1, 10, 30, CLASS_SIZE];
const PICTURED = ["declared", "noisy", "own-merits", "alike"];

/** A row for each world, and a column for each policy. */
const crossed = (
  worlds: WorldResults[],
  policies: readonly PolicyName[],
  cell: (world: WorldResults, policy: PolicyName) => Cell,
): Pick<Table, "type" | "columns" | "rows"> => ({
  type: "table",
  columns: ["World", ...policies],
  rows: worlds.map((world) => [world.kind.title, ...policies.map((policy) => cell(world, policy))]),
});

export const wasteSection = (worlds: WorldResults[]): Section => ({
  title: "Waste",
  blocks: [
    `Each run draws a new world of its kind, and takes ${CLASS_SIZE} simulated learners through the product's own loop, from a cold start. Every policy meets the same worlds and learners. The default is bayes, which has the same settings everywhere; each other policy has those that did best in that kind of world, on other seeds.`,
    "Waste is the time spent beyond an oracle, which knows the best page and the true prerequisites but sees only the same answers. Each topic left unlearned is charged at three times what the oracle pays for one. The oracle is a yardstick and not an optimum, so waste can be below zero.",
    headline(worlds),
    {
      name: "waste",
      title: "Waste in minutes a learner, with 95% intervals; for the oracle, its whole time",
      ...crossed(worlds, POLICIES, (world, policy) =>
        interval(policy === "oracle" ? world.classes.oracle.map(minutesOf) : wastes(world, policy)),
      ),
    },
    {
      name: "worlds-settings",
      title: "The settings of each baseline",
      folded: true,
      ...crossed(worlds, BASELINES, ({ kind }, policy) => bestSettings(kind.name, policy).join(", ") || "defaults"),
    },
    {
      name: "worlds-runs",
      title: "Runs of a whole class, and of a first learner alone",
      folded: true,
      ...crossed(
        worlds,
        POLICIES,
        ({ classes, firsts }, policy) => `${classes[policy].length}, ${firsts[policy].length}`,
      ),
    },
  ],
});

export const timeSection = (worlds: WorldResults[]): Section => ({
  title: "Time and true knowledge",
  blocks: [
    "A policy can save time by teaching less, so time is given with the topics that a learner truly knows on leaving.",
    ...worlds.filter(({ kind }) => PICTURED.includes(kind.name)).map(learningCurves),
    ...FIRST.map(
      (learners): Table => ({
        type: "table",
        name: `first-${learners}`,
        title: `${learners === 1 ? "The first learner" : `The first ${learners} learners`}: minutes and topics known, with 95% intervals`,
        folded: true,
        columns: ["World", "Policy", "Minutes", "Topics known"],
        rows: worlds.flatMap((world) =>
          POLICIES.map((policy) => {
            const runs = firstOf(world, policy, learners);
            return [world.kind.title, policy, interval(runs.map(minutesOf)), interval(runs.map(knownOf))];
          }),
        ),
      }),
    ),
    {
      name: "true-masteries",
      title: "Percentage of the topics called mastered that were truly known",
      digits: 1,
      ...crossed(worlds, POLICIES, trueMasteries),
    },
  ],
});

/** `native` has, for each of its labels, the mean skills of each run in a world. */
export function kidlearnSection(worlds: WorldResults[], native: Map<string, (world: string) => number[]>): Section {
  return {
    title: "Kidlearn",
    blocks: [
      "These are the simulated learners of Clément, Oudeyer and Lopes (2016), which we did not design. In the loop, every policy leaves a skill once it seems mastered. ZPDES was not made to stop, so it also runs in its native form, which goes on for all 100 steps.",
      {
        type: "table",
        name: "kidlearn",
        title: `Skills known, of 6, after at most 100 steps: the first ${CLASS_SIZE} learners, with 95% intervals`,
        digits: 2,
        columns: ["Policy", ...worlds.map(({ kind }) => kind.title)],
        rows: [
          ...POLICIES.map((policy) => [policy, ...worlds.map(({ classes }) => interval(classes[policy].map(knownOf)))]),
          ...[...native].map(([label, runs]) => [label, ...worlds.map(({ kind }) => interval(runs(kind.name)))]),
        ],
      },
    ],
  };
}
