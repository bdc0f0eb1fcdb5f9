import { sum } from "../../teaching/collections.ts";
import type { Cell, Section } from "../report/section.ts";
import { type Estimate, interval, mean } from "../statistics.ts";
import type { PolicyName } from "./contenders.ts";
import { bestOther, pairedRatio, trueMasteries, type WorldResults, wastes } from "./results.ts";
import { knownOf, minutesOf } from "./waste.ts";

/** A difference under this share of the oracle's time is a tie. */
const TIE = 0.02;

type Row = [target: string, world: string, measured: Estimate, bound: string, verdict: "met" | "tie" | "missed"];

const atMost = (target: string, world: string, measured: Estimate, bound: number): Row => [
  target,
  world,
  measured,
  `at most ${bound}`,
  measured.mean <= bound ? "met" : "missed",
];

const atLeast = (target: string, world: string, measured: Estimate, bound: number): Row => [
  target,
  world,
  measured,
  `at least ${bound}`,
  measured.mean >= bound ? "met" : "missed",
];

/** Judged in minutes, as a ratio misleads when the rival wastes nothing. */
function wasteTarget(target: string, world: WorldResults, rival: PolicyName, share: number): Row {
  const theirs = wastes(world, rival);
  const ours = wastes(world, "bayes").slice(0, theirs.length);
  const excess = mean(ours) - share * mean(theirs);
  const tie = TIE * mean(world.classes.oracle.slice(0, theirs.length).map(minutesOf));
  const verdict = excess <= 0 ? "met" : excess < tie ? "tie" : "missed";
  return [target, world.kind.title, pairedRatio(ours, theirs), `at most ${share}`, verdict];
}

const timeAgainstMastery = (runs: WorldResults["classes"]): Estimate =>
  pairedRatio(runs.bayes.map(minutesOf), runs.mastery.map(minutesOf));

export function targetRows(worlds: WorldResults[]): Row[] {
  const named = (pattern: RegExp): WorldResults[] => worlds.filter(({ kind }) => pattern.test(kind.name));
  const firsts = worlds.map((world) => timeAgainstMastery(world.firsts));
  const first = {
    mean: mean(firsts.map((each) => each.mean)),
    margin: Math.sqrt(sum(firsts.map(({ margin }) => margin ** 2))) / firsts.length,
  };
  return [
    ...named(/^cluster-/).map((world) => wasteTarget("Waste ÷ Q-learning's", world, "q-learning", 0.1)),
    ...worlds
      .filter(({ kind }) => !kind.alike)
      .map((world) => wasteTarget(`Waste ÷ the best other's (${bestOther(world)})`, world, bestOther(world), 0.5)),
    ...named(/^kidlearn-wrong$/).map(({ kind, classes }) =>
      atLeast("Skills at 100 steps", kind.title, interval(classes.bayes.map(knownOf)), 4.65),
    ),
    ...worlds
      .filter(({ kind }) => kind.alike)
      .map(({ kind, classes }) => atMost("Time ÷ mastery's", kind.title, timeAgainstMastery(classes), 1.02)),
    atMost("First learner's time ÷ mastery's", "Mean of all worlds", first, 1.1),
    ...worlds.map((world) =>
      atLeast("True masteries, %", world.kind.title, trueMasteries(world, "bayes"), world.kind.core ? 98 : 92),
    ),
  ];
}

export function targetsSection(worlds: WorldResults[]): Section {
  const rows = targetRows(worlds);
  const count = (verdict: Cell): number => rows.filter((row) => row[4] === verdict).length;
  return {
    title: "Targets",
    blocks: [
      `Targets met: ${count("met")} of ${rows.length}. Tied: ${count("tie")}. Missed: ${count("missed")}. A verdict goes by the mean, so where the interval spans the bound, another seed may give another. A tie is waste over its bound by less than 2% of the oracle's time. The target for speed depends on the machine, and is measured by the benchmark "lab".`,
      {
        type: "table",
        name: "targets",
        title: "The default against each target, with 95% intervals",
        columns: ["Target", "World", "Measured", "Bound", "Verdict"],
        rows,
        digits: 2,
      },
    ],
  };
}
