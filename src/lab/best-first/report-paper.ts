import type { Section } from "../report/section.ts";
import { interval, mean } from "../statistics.ts";
import { type Contender, contendersOf, type RunsOf, regretChart } from "./curves.ts";
import { PAPER, type Scenario, SWEPT_COSTS } from "./scenarios.ts";

const WORLD =
  "This world meets the paper's assumption: the score depends only on the context, the position, and the last material " +
  "and its feedback. It has 3 materials, each of which costs c. Regret is against the exact best-first oracle.";

const CLAIMS =
  "The paper claims that regret per learner goes to 0, given a D that is large enough: a small D can settle on a wrong " +
  "choice for good. It also claims that at a high cost the oracle beats the best fixed sequence, as it can stop early " +
  "for those who answer well.";

export function reportPaper(runsOf: RunsOf): Section[] {
  const contenders = (scenario: Scenario): Contender[] => contendersOf(scenario, runsOf(scenario), "oracle");
  const long = PAPER[0]!;
  const ends = [1 / 64, 1 / 16, 1 / 4, 1 / 2, 1].map((part) => long.learners * part);
  const stretches = [...ends.map((to, at) => [ends[at - 1] ?? 0, to] as const), [0, long.learners] as const];
  const worlds = PAPER.flatMap(runsOf);
  const claims: Section = {
    title: "The paper's two claims",
    blocks: [
      WORLD,
      CLAIMS,
      {
        type: "table",
        name: "best-first-per-learner",
        title: `Regret per learner (${long.title})`,
        columns: ["Policy", ...stretches.map(([from, to]) => `Learners ${from + 1}–${to}`)],
        rows: contenders(long).map(({ label, totals }) => [
          label,
          ...stretches.map(([from, to]) => (mean(totals(to)) - mean(totals(from))) / (to - from)),
        ]),
        digits: 3,
      },
      {
        type: "curves",
        name: "best-first-lead",
        title: "The oracle's lead over the best fixed sequence",
        subtitle: `Exact in each of ${worlds.length} worlds; their mean, with its 95% interval.`,
        x: { label: "Cost of a material, c" },
        y: { label: "Reward for each learner" },
        series: [
          {
            label: "Lead",
            points: SWEPT_COSTS.map((x, at) => ({ x, ...interval(worlds.map(({ leads }) => leads[at]!)) })),
          },
        ],
      },
    ],
  };
  const blocks = PAPER.map((scenario, index) =>
    regretChart(`paper-${index + 1}`, scenario, contenders(scenario), "the oracle"),
  );
  return [claims, { title: "Best-first over D, costs and numbers of contexts", blocks }];
}
