import { maxBy, sum } from "../../teaching/collections.ts";
import type { Cell, Section, Table } from "../report/section.ts";
import { type Estimate, interval, mean, ratio } from "../statistics.ts";
import { column, type OutcomesOf, shareOf } from "./results.ts";
import { DEFAULT, PAPER, RANDOM_CASES } from "./trials.ts";

const METHOD =
  "Simulated learners go through the product's own loop, each as the first of a class. Unless a row says otherwise, each " +
  "meets a new noisy-OR table of 6 causes and 12 findings. They answer by exact inference on their own altered copy, and " +
  'list what has a twentieth to a quarter of their highest posterior. "A few wrong links" are four links with new ' +
  "weights, and in a table one invented link. BND is the summed absolute error of the estimated weights, after at most 10 " +
  "cases. Margins are 95% intervals, and verdicts go by the mean.";

const NO_NETWORKS =
  "The child and alarm networks were not run. Put child.bif and alarm.bif, from bnlearn.com/bnrepository, in " +
  "reference/networks under the folder that TUTORLOOP_SHARED names.";

function targets(outcomesOf: OutcomesOf): Cell[][] {
  const row = (what: string, measured: Estimate, side: "most" | "least", bound: number): Cell[] => {
    const met = side === "most" ? measured.mean <= bound : measured.mean >= bound;
    return [what, measured, `at ${side} ${Number(bound.toFixed(2))}`, met ? "met" : "missed"];
  };
  const bndOf = (trial: Parameters<OutcomesOf>[0]): number[] => column(outcomesOf(trial), "bnd");
  const rival = maxBy(PAPER, ({ random }) => -mean(bndOf(random)))!;
  const { exact, larger, slipping, singly, blurred, confused, guessing, sound, lacking, child, alarm } = DEFAULT;
  const sharesOf = (bound: number, ...trials: (typeof exact)[]): Cell[][] =>
    trials
      .filter((trial) => outcomesOf(trial).length > 0)
      .map((trial) =>
        row(
          `BND ÷ asking nothing: ${trial.title.replace("The same, ", "").toLowerCase()}`,
          shareOf(outcomesOf(trial)),
          "most",
          bound,
        ),
      );
  const reports = (counts: number[]): Estimate => interval(counts.map((count) => Number(count > 0)));
  return [
    ...sharesOf(0.4, exact, larger),
    ...sharesOf(0.5, slipping),
    row(
      `BND ÷ the published updater's after ${RANDOM_CASES} random cases, at its best (${rival.update}, ${rival.step})`,
      ratio(bndOf(exact), bndOf(rival.random)),
      "most",
      1 / 3,
    ),
    ...sharesOf(1, singly, blurred, confused, guessing, child, alarm),
    row(
      "Reports that name a fault in a learner who has none",
      reports(column(outcomesOf(sound), "named")),
      "most",
      0.05,
    ),
    row(
      "Reports that name a strong link that is lacking",
      reports(column(outcomesOf(lacking), "namedRightly")),
      "least",
      0.8,
    ),
  ];
}

function corrections(outcomesOf: OutcomesOf): Table {
  return {
    type: "table",
    name: "diagnosis-corrections",
    title: "Named faults that are called corrected",
    columns: ["Learners", "Still held", "Of those, called corrected", "Put right", "Of those, called so"],
    rows: [DEFAULT.stubborn, DEFAULT.ignoring, DEFAULT.learning].map((trial) => {
      const total = (name: Parameters<typeof column>[1]): number => sum(column(outcomesOf(trial), name));
      const [mended, rightly] = [total("mended"), total("correctedRightly")];
      return [trial.title, total("named") - mended, total("corrected") - rightly, mended, rightly];
    }),
    digits: 0,
  };
}

export function reportDefault(outcomesOf: OutcomesOf): Section {
  const trials = Object.values(DEFAULT)
    .map((trial) => ({ title: trial.title, outcomes: outcomesOf(trial) }))
    .filter(({ outcomes }) => outcomes.length > 0);
  const faulty = trials.filter(({ outcomes }) => sum(column(outcomes, "unasked")) > 0);
  const taught = (name: Parameters<typeof column>[1]): string =>
    mean(column(outcomesOf(DEFAULT.learning), name)).toFixed(2);
  return {
    title: "The default",
    blocks: [
      METHOD,
      ...(trials.length < Object.keys(DEFAULT).length ? [NO_NETWORKS] : []),
      {
        type: "table",
        name: "diagnosis-targets",
        title: "Targets",
        columns: ["What", "Measured", "Target", "Verdict"],
        rows: targets(outcomesOf),
        digits: 3,
      },
      {
        type: "dots",
        name: "diagnosis-shares",
        title: "What the default leaves unknown",
        subtitle: "Lower is better. Asking nothing is 1.",
        x: { label: "BND ÷ that of asking nothing", domain: [0, 1.1] },
        dots: faulty.map(({ title, outcomes }) => ({ row: title, series: "bayes", ...shareOf(outcomes) })),
      },
      {
        type: "table",
        name: "diagnosis-learners",
        title: "Means for each kind of learner",
        columns: ["Learners", "Number", "BND, asking nothing", "BND", "Cases", "Faults named", "On a wrong link"],
        rows: trials.map(({ title, outcomes }) => [
          title,
          `${outcomes.length}`,
          ...(["unasked", "bnd", "probes", "named", "namedRightly"] as const).map((name) =>
            mean(column(outcomes, name)),
          ),
        ]),
        digits: 2,
      },
      `Those who learn from feedback start ${taught("unasked")} from the domain. They are ${taught("probed")} from it after ` +
        `the probing, and ${taught("left")} after ${taught("revisits")} revisits.`,
      corrections(outcomesOf),
    ],
  };
}
