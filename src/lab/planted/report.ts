import { sum } from "../../teaching/collections.ts";
import type { Section } from "../report/section.ts";
import { mean, quantile } from "../statistics.ts";

/** What the teacher was told at the end of one class's term. */
export interface Outcome {
  /** Whether each planted fault was reported. `stuck` takes all five learners. */
  page: boolean;
  key: boolean;
  prerequisite: boolean;
  stuck: boolean;
  othersStuck: number;
  /** A weak page, a wrong key or a prerequisite was reported that was not planted. */
  mistaken: boolean;
  /** How many learners the useless page could be judged on, and whether it was only listed for a second look. */
  readers: number;
  doubted: boolean;
  /** Pages listed for a second look. */
  doubtful: number;
  /** Pages' likely ranges, and how many of them held the truth. */
  ranges: number;
  covered: number;
  /** For each learner. */
  steps: number;
}

interface Row {
  title: string;
  planted: Outcome[];
  clean: Outcome[];
}

const valuesOf = (outcomes: Outcome[], name: keyof Outcome): number[] => outcomes.map((one) => Number(one[name]));
const runs = (outcomes: Outcome[], name: keyof Outcome): number => sum(valuesOf(outcomes, name));

export function reportPlanted(rows: Row[]): Section[] {
  const found = rows.map(({ title, planted, clean }) => [
    title,
    ...(["page", "key", "prerequisite", "stuck", "mistaken"] as const).map((name) => runs(planted, name)),
    runs(clean, "mistaken"),
  ]);
  const detail = rows.map(({ title, planted, clean }) => [
    title,
    quantile(valuesOf(planted, "readers"), 0.5),
    runs(planted, "doubted"),
    mean(valuesOf(clean, "doubtful")),
    runs(clean, "covered") / runs(clean, "ranges"),
    mean(valuesOf(planted, "othersStuck")),
    mean(valuesOf(planted, "steps")),
  ]);
  return [
    {
      title: "What the teacher is told",
      blocks: [
        "Each class has 300 simulated learners, unless its name says otherwise. Half of the classes have a page that teaches nothing, a wrong key, a " +
          "prerequisite that the author did not declare, and five learners whom nothing teaches. The others have none.",
        {
          type: "table",
          name: "planted-found",
          title: `Runs of ${rows[0]!.planted.length} in which each was reported`,
          columns: [
            "Class",
            "Useless page",
            "Wrong key",
            "Prerequisite",
            "All five stuck",
            "A false report beside them",
            "A false report, with nothing planted",
          ],
          rows: found,
        },
        {
          type: "table",
          name: "planted-detail",
          title: "The evidence behind them",
          columns: [
            "Class",
            "Median readers of the useless page",
            "Runs in which it was only listed for a second look",
            "Pages so listed, with nothing planted",
            "Share of likely ranges that hold the truth",
            "Other learners called stuck",
            "Steps for each learner",
          ],
          rows: detail,
        },
      ],
    },
  ];
}
