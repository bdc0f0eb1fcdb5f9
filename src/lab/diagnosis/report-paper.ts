import type { Cell, Curves, Section, Table } from "../report/section.ts";
import { interval, mean, ratio } from "../statistics.ts";
import { column, type OutcomesOf } from "./results.ts";
import type { Outcome } from "./sit.ts";
import { DEFAULT, PAPER, PUBLISHED, RANDOM_CASES } from "./trials.ts";

const METHOD =
  "The learners and tables are those of the default's first row. The paper's network is not published, so only ratios " +
  "can be compared, and its updater is our reconstruction. Ratios are adaptive ÷ random, with 20 random cases. Nq leaves out the three " +
  "verifying cases, and verification is the share of those in which the model predicted the learner's first choice.";

const verified = (outcomes: Outcome[], by: "policy" | "unasked"): number =>
  mean(outcomes.flatMap(({ verification }) => verification?.[by] ?? []));

export function reportPaper(outcomesOf: OutcomesOf): Section {
  const unasked = column(outcomesOf(DEFAULT.exact), "unasked");
  const stepsOf = (update: string): typeof PAPER => PAPER.filter((each) => each.update === update);

  const table = (update: string): Table => ({
    type: "table",
    name: `diagnosis-${update}`,
    title: `The ${update} update`,
    columns: [
      "Step",
      "BND, random",
      "BND, adaptive",
      "BND ratio",
      "The paper's",
      "Nq, random",
      "Nq, adaptive",
      "Nq ratio",
      "The paper's Nq ratio",
      "Verified, random",
      "Verified, adaptive",
    ],
    rows: [
      [
        "Asking nothing",
        mean(unasked),
        mean(unasked),
        null,
        null,
        0,
        0,
        null,
        null,
        ...[PAPER[0]!.random, PAPER[0]!.adaptive].map((trial) => verified(outcomesOf(trial), "unasked")),
      ],
      ...stepsOf(update).map(({ step, at, ...trials }): Cell[] => {
        const [random, adaptive] = [outcomesOf(trials.random), outcomesOf(trials.adaptive)];
        const compared = (name: "bnd" | "probes"): number[] => {
          const [bottoms, tops] = [column(random, name), column(adaptive, name)];
          return [mean(bottoms), mean(tops), ratio(tops, bottoms).mean];
        };
        return [
          `${step}`,
          ...compared("bnd"),
          PUBLISHED.adaptive[at]! / PUBLISHED.random[at]!,
          ...compared("probes"),
          PUBLISHED.cases[at]! / RANDOM_CASES,
          verified(random, "policy"),
          verified(adaptive, "policy"),
        ];
      }),
    ],
    digits: 2,
  });

  const level = (label: string, values: number[]): Curves["series"][number] => ({
    label,
    points: stepsOf("coarse").map(({ step }) => ({ x: step, ...interval(values) })),
    dashed: true,
  });
  const chart: Curves = {
    type: "curves",
    name: "diagnosis-steps",
    title: "BND at each step size",
    subtitle: "Means, with 95% intervals. Dashed lines have no step.",
    x: { label: "Step" },
    y: { label: "BND" },
    series: [
      ...["coarse", "refined"].flatMap((update) =>
        (["random", "adaptive"] as const).map((selection) => ({
          label: `${update}, ${selection}`,
          points: stepsOf(update).map((each) => ({
            x: each.step,
            ...interval(column(outcomesOf(each[selection]), "bnd")),
          })),
        })),
      ),
      level("Asking nothing", unasked),
      level("bayes", column(outcomesOf(DEFAULT.exact), "bnd")),
    ],
  };
  return { title: "The paper's experiment", blocks: [METHOD, chart, table("coarse"), table("refined")] };
}
