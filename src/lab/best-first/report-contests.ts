import { maxBy } from "../../teaching/collections.ts";
import type { Section } from "../report/section.ts";
import { interval, mean, ratio } from "../statistics.ts";
import { contendersOf, type RunsOf, regretChart } from "./curves.ts";
import { CONTESTS } from "./scenarios.ts";

const TARGETS = { mean: 0.4, worst: 0.6 };

const METHOD =
  "Simulated learners go through the product's own loop, from a cold start. Each run draws a new world of its kind, with " +
  "7 materials of 2 to 6 minutes in no useful order, and an exam of 8 questions. The reward is the score, less 0.01 a " +
  "minute; a drop-out scores nothing. The optimal policy knows the world, sees only the intake and the feedback, and is " +
  "computed exactly. A learner's regret is what each decision gave up against it. The best fixed sequence knows the " +
  "world and the context too. Best-first's D is the best for each kind, with hindsight. Margins are 95% intervals.";

export function reportContests(runsOf: RunsOf): Section {
  const contests = CONTESTS.map((scenario) => {
    const all = contendersOf(scenario, runsOf(scenario), "optimal");
    const [ours, ...published] = all.filter(({ learns }) => learns);
    const rival = maxBy(published, ({ totals }) => -mean(totals(scenario.learners)))!;
    return {
      scenario,
      all,
      rival,
      shown: [ours!, rival, ...all.filter(({ learns }) => !learns)],
      share: ratio(ours!.totals(scenario.learners), rival.totals(scenario.learners)),
      title: scenario.title,
    };
  });
  const shares = contests.map(({ share }) => share.mean);
  const verdict = (what: string, share: number, target: number): string =>
    `${what} ${share.toFixed(2)}, against a target of at most ${target}: ${share <= target ? "met" : "missed"}.`;
  return {
    title: "The default against best-first",
    blocks: [
      METHOD,
      `${verdict("The default's regret, as a share of best-first's, is on average", mean(shares), TARGETS.mean)} ` +
        verdict("In its worst world it is", Math.max(...shares), TARGETS.worst),
      {
        type: "table",
        name: "best-first-contests",
        title: "Total regret against the optimal policy, over the first 300 learners",
        columns: [
          "World",
          "Share",
          "Best D",
          "bayes",
          "best-first",
          ...contests[0]!.shown.slice(2).map(({ label }) => label),
        ],
        rows: contests.map(({ scenario, title, share, rival, shown }) => [
          title,
          share,
          rival.label.replace(/.*= /, ""),
          ...shown.map(({ totals }) => mean(totals(scenario.learners))),
        ]),
      },
      {
        type: "table",
        name: "best-first-every-d",
        title: "The same, at every D",
        columns: ["World", ...contests[0]!.all.map(({ label }) => label)],
        rows: contests.map(({ scenario, title, all }) => [
          title,
          ...all.map(({ totals }) => interval(totals(scenario.learners))),
        ]),
        folded: true,
      },
      ...contests.map(({ scenario, shown }, index) =>
        regretChart(`world-${index + 1}`, scenario, shown, "the optimal policy"),
      ),
    ],
  };
}
