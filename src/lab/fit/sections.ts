import type { Curves, Section } from "../report/section.ts";
import { estimateTables } from "./estimates.ts";
import { type Fit, sizeOf } from "./fit.ts";
import type { History } from "./log.ts";
import type { Scores } from "./scores.ts";

const models = (fit: Fit): [string, Scores][] => [
  ["tutorloop", fit.scores],
  ["Plain knowledge tracing", fit.plainScores],
];

function described(histories: History[]): string {
  const { learners, answers } = sizeOf(histories);
  return `${answers.toLocaleString("en")} answers by ${learners.toLocaleString("en")} learner${learners === 1 ? "" : "s"}`;
}

export const accuracySection = (fit: Fit): Section => ({
  title: "Predicting each answer",
  blocks: [
    `Learned from ${described(fit.training)}, and tested on ${described(fit.tested)}. A higher AUC is better, and 0.5 is chance. A lower log loss and calibration error are better.`,
    {
      type: "table",
      name: "accuracy",
      title: "On the tested learners",
      columns: ["Model", "AUC", "Log loss", "Calibration error"],
      rows: models(fit).map(([name, { auc, logLoss, calibrationError }]) => [name, auc, logLoss, calibrationError]),
      digits: 3,
    },
  ],
});

function calibrationChart(fit: Fit): Curves {
  const series = models(fit).map(([label, { calibration }]) => ({
    label,
    points: calibration.map(({ answers, foreseen, observed }) => ({
      x: Number(foreseen.toFixed(3)),
      mean: observed,
      margin: 1.96 * Math.sqrt((foreseen * (1 - foreseen)) / answers),
    })),
  }));
  return {
    type: "curves",
    name: "calibration",
    title: "Do the chances come true?",
    subtitle: "Answers in ten bins by their predicted chance. Bands are 95% intervals, taking answers as independent.",
    x: { label: "Predicted chance of a right answer", domain: [0, 1] },
    y: { label: "Share that were right", domain: [0, 1] },
    series: [...series, { label: "Perfect", dashed: true, points: [0, 1].map((x) => ({ x, mean: x, margin: 0 })) }],
  };
}

export const detailSections = (fit: Fit): Section[] => [
  { title: "Calibration", blocks: [calibrationChart(fit)] },
  {
    title: "Skills and items",
    blocks: [
      `Estimated from ${described(fit.learned)}, as chances for a new learner. Start: knowing some or all of the skill already. Difficulty: missing the item at first sight. Learning rate: being taught by one item. Guess: being right without knowing. Slip: being wrong despite knowing. A skill's figures are means over the uses of its items. They are in skills.csv and items.csv too.`,
      ...estimateTables(fit),
    ],
  },
];
