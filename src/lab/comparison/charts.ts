import type { Curves, Dots } from "../report/section.ts";
import { interval } from "../statistics.ts";
import { POLICIES } from "./contenders.ts";
import { bestOther, CLASS_SIZE, type WorldResults, wasteShare } from "./results.ts";
import { minutesOf } from "./waste.ts";

export function headline(worlds: WorldResults[]): Dots {
  const gap = (world: WorldResults): number => wasteShare(world, bestOther(world)).mean;
  return {
    type: "dots",
    name: "headline",
    title: `Time wasted over a class's first ${CLASS_SIZE} simulated learners`,
    subtitle:
      "Less is better. The others are Q-learning, ZPDES, mastery learning, a fixed order and a random one, each at its best settings for that world. Topics left unlearned count as time. Lines are 95% intervals.",
    x: { label: "Waste, as a percentage of the time under an oracle" },
    dots: worlds
      .toSorted((a, b) => gap(b) - gap(a))
      .flatMap((world) => [
        { row: world.kind.title, series: "tutorloop's default", ...wasteShare(world, "bayes") },
        { row: world.kind.title, series: "The best other policy", ...wasteShare(world, bestOther(world)) },
      ]),
  };
}

/** Later learners are taken in ever larger groups, which smooths the curve where little changes. */
const GROUP_ENDS = [1, 3, 6, 10, 16, 25, 40, 65, CLASS_SIZE];

export function learningCurves({ kind, classes, firsts }: WorldResults): Curves {
  return {
    type: "curves",
    name: `worlds-${kind.name}`,
    title: kind.title,
    subtitle: "Minutes that a learner takes, by their place in the class. Bands are 95% intervals.",
    x: { label: "Learner", log: true },
    y: { label: "Minutes" },
    series: POLICIES.map((policy) => ({
      label: policy,
      dashed: policy === "oracle" || undefined,
      points: GROUP_ENDS.map((end, index) => {
        const start = GROUP_ENDS[index - 1] ?? 0;
        const runs = end === 1 ? firsts[policy] : classes[policy].map((run) => run.slice(start, end));
        return { x: (start + 1 + end) / 2, ...interval(runs.map(minutesOf)) };
      }),
    })),
  };
}
