import type { Cell, Curves, Section, Table } from "../report/section.ts";
import { interval, mean, sd, spread, welch } from "../statistics.ts";
import { type ConditionName, type Reading, STUDIES, type Study } from "./conditions.ts";

/** Steps, by run and then by learner. */
type Runs = number[][];
type RunsOf = (condition: ConditionName) => Runs;

const SMOOTHING = 5;
const FIRST = 20;

const METHOD =
  "Simulated learners go one after another through the product's own loop, on 8 topics and 52 tasks. A step is a task " +
  "shown. Any task may be shown in any state, no prerequisite is declared, tests are exact, and exploration never " +
  "stops. Unless stated, the cluster is 2, α = 0.5 and e = 0.9. The tree of topics, γ = 0.9 and the rule for " +
  "convergence are ours. A curve has converged at the first learner from whom five in a row average within 10% of its " +
  "last fifth, or 10 steps if that is more. Differences are tested by Welch's t-test at 95% on each run's mean, " +
  "with no correction for the number of tests. Means come with 95% intervals.";

const FIXED_TYPES =
  "The paper's prose also allows that each learner learns from one kind of task in one format alone, drawn by the " +
  "same chances. Cluster 1 is then unchanged. In the others one table must serve learners who want different tasks, " +
  "and the state does not say which is which, so they stay far above the paper's figures: the first reading fits it " +
  "better. A learner leaves after about 2,000 steps, so the highest means are too low.";

export function reportReading(reading: Reading, runsOf: RunsOf): Section[] {
  const blocksOf = (study: Study): [Curves, Table] => [
    chartOf(study, reading, runsOf),
    tableOf(study, reading, runsOf),
  ];
  if (reading.fixedTypes) {
    const blocks = STUDIES.flatMap(blocksOf).map((block) =>
      block.type === "table" ? { ...block, folded: true as const } : block,
    );
    return [{ title: `The second reading: ${reading.title}`, blocks: [FIXED_TYPES, ...blocks] }];
  }
  const studies = STUDIES.map((study) => ({ title: study.title, blocks: [...blocksOf(study), study.comment] }));
  return [{ title: `The first reading: ${reading.title}`, blocks: [METHOD] }, ...studies];
}

const byLearner = (runs: Runs): number[][] => runs[0]!.map((_, learner) => runs.map((run) => run[learner]!));
const lastFifth = (steps: number[]): number[] => steps.slice(-steps.length / 5);

/** Counted from 1. The last fifth cannot all lie above its own mean, so every curve has one. */
export function learnersToConverge(curve: number[]): number {
  const level = mean(lastFifth(curve));
  const limit = level + Math.max(10, 0.1 * level);
  return 1 + curve.findIndex((_, from) => mean(curve.slice(from, from + SMOOTHING)) <= limit);
}

function chartOf({ name, title, curves }: Study, reading: Reading, runsOf: RunsOf): Curves {
  return {
    type: "curves",
    name: `rlates-${reading.name}-${name}`,
    title: `${title}: steps for each learner`,
    subtitle: `Mean ± one standard deviation over ${runsOf(curves[0]!.condition).length} runs, where ${reading.title}.`,
    x: { label: "Learner" },
    y: { label: "Steps", log: true },
    series: curves.map(({ condition, label = condition }) => ({
      label,
      points: byLearner(runsOf(condition)).map((steps, index) => ({ x: index + 1, ...spread(steps) })),
    })),
  };
}

function tableOf({ name, title, curves }: Study, reading: Reading, runsOf: RunsOf): Table {
  const early = (runs: Runs): number[] => runs.map((run) => mean(run.slice(0, FIRST)));
  const late = (runs: Runs): number[] => runs.map((run) => mean(lastFifth(run)));
  const { condition: base, label: baseLabel = base } = curves[0]!;
  return {
    type: "table",
    name: `rlates-${reading.name}-${name}`,
    title: `${title}: the paper's figures and ours`,
    columns: [
      "Setting",
      "Learners to converge: paper",
      "Learners to converge: ours",
      "Steps then: paper",
      `Steps, last ${reading.learners / 5} learners: ours`,
      "Their standard deviation",
      `First ${FIRST} against ${baseLabel}`,
      `Last ${reading.learners / 5} against ${baseLabel}`,
    ],
    rows: curves.map(({ condition, label = condition, paper }): Cell[] => {
      const runs = runsOf(condition);
      const tests = [early, late].map((part) => (condition === base ? null : compare(part(runs), part(runsOf(base)))));
      const converged = learnersToConverge(byLearner(runs).map(mean));
      return [label, paper[0], converged, paper[1], interval(late(runs)), sd(runs.flatMap(lastFifth)), ...tests];
    }),
  };
}

function compare(these: number[], those: number[]): string {
  const { t, p } = welch(these, those);
  if (Number.isNaN(p)) return "too few runs";
  const verdict = p >= 0.05 ? "no clear difference" : t < 0 ? "fewer steps" : "more steps";
  return `${verdict} (${p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`})`;
}
