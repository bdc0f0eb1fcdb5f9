import type { Cell, Section } from "../report/section.ts";
import { type Estimate, interval, mean } from "../statistics.ts";
import { type Placing, RANDOM_LENGTHS } from "./sit.ts";
import type { WorldKind } from "./worlds.ts";

export type ClassResult = { check: Placing; random: Placing[] }[];

const LEAST_PERCENT_RIGHT = 88;
const MOST_SHARE_OF_QUESTIONS = 0.5;

const percentRight = (placings: Placing[]): Estimate =>
  interval(placings.map(({ wronglySkipped, wronglyTaught }) => 100 * (1 - wronglySkipped - wronglyTaught)));

const randomCurve = (learners: ClassResult): ({ x: number } & Estimate)[] =>
  RANDOM_LENGTHS.map((x, index) => ({ x, ...percentRight(learners.map(({ random }) => random[index]!)) }));

/** Where a curve first reaches this height, by straight lines between its points. At most its last `x`. */
export function firstReaching(curve: { x: number; mean: number }[], height: number): number {
  const index = curve.findIndex((point) => point.mean >= height);
  if (index < 1) return curve.at(index)!.x;
  const [below, above] = [curve[index - 1]!, curve[index]!];
  return below.x + ((above.x - below.x) * (height - below.mean)) / (above.mean - below.mean);
}

function rowOf({ title, core }: WorldKind, learners: ClassResult): Cell[] {
  const checks = learners.map(({ check }) => check);
  const right = percentRight(checks);
  const questions = mean(checks.map((check) => check.questions));
  const atRandom = firstReaching(randomCurve(learners), right.mean);
  const met = right.mean >= LEAST_PERCENT_RIGHT && questions <= MOST_SHARE_OF_QUESTIONS * atRandom;
  const skipped = 100 * mean(checks.map((check) => check.wronglySkipped));
  const verdict = met ? "met" : "missed";
  return [title, right, skipped, questions, atRandom, questions / atRandom, core ? verdict : `(${verdict})`];
}

export function reportPlacement(worlds: { kind: WorldKind; learners: ClassResult }[]): Section[] {
  const { kind: first, learners } = worlds[0]!;
  return [
    {
      title: "The placement check against random questions",
      blocks: [
        `Each world has 100 topics in ten chains, and ${learners.length} simulated learners in classes that start cold. The targets are ${LEAST_PERCENT_RIGHT}% of topics classed rightly, with at most half the questions that random choice needs for the same accuracy. Random choice uses the same inference and class model, and asks every learner the same number of questions. Worlds whose verdict is in brackets show where placement is harder.`,
        {
          type: "table",
          name: "placement",
          title: "Topics classed rightly, with 95% intervals, and the questions that it took",
          columns: ["World", "Right, %", "Wrongly skipped, %", "Questions", "Random needs", "Ratio", "Targets"],
          rows: worlds.map((world) => rowOf(world.kind, world.learners)),
        },
        {
          type: "curves",
          name: "placement-questions",
          title: first.title,
          subtitle: "Means with 95% intervals. The check's line is its accuracy when it ends, from its mean length on",
          x: { label: "Questions" },
          y: { label: "Topics classed rightly, %" },
          series: [
            {
              label: "The check",
              dashed: true,
              points: [mean(learners.map(({ check }) => check.questions)), RANDOM_LENGTHS.at(-1)!].map((x) => ({
                x,
                ...percentRight(learners.map(({ check }) => check)),
              })),
            },
            { label: "Random", points: randomCurve(learners) },
          ],
        },
      ],
    },
  ];
}
