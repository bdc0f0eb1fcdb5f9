import type { Half } from "../../teaching/comparison/facts.ts";
import type { Interval } from "./intervals.ts";
import type { ComparisonResult } from "./views.ts";

type Figures = Pick<ComparisonResult, "score" | "time" | "day" | "days" | "kept" | "detectable">;
type Verdict = Pick<ComparisonResult, "verdict" | "winner" | "sentence">;

/** The half with more of it, if the interval leaves no doubt. */
const higher = (interval?: Interval): Half | undefined =>
  interval && (interval.low > 0 ? 1 : interval.high < 0 ? 0 : undefined);

const other = (half: Half): Half => (half === 0 ? 1 : 0);

export function verdictOn(figures: Figures, names: string[]): Verdict {
  const { score, time } = figures;
  const [better, slower] = [higher(score), higher(time)];
  const quicker = slower === undefined ? undefined : other(slower);
  const winner = better ?? quicker;
  if (winner === undefined) return undecided(figures);

  const points = score && `scored about ${Math.abs(score.value).toFixed(0)} points more on the common questions`;
  const saving =
    time && `took about ${(100 * (1 - Math.exp(-Math.abs(Math.log1p(time.value))))).toFixed(0)}% less time for a topic`;
  const [won, lost] = [names[winner], names[other(winner)]];
  if (better === slower) {
    return { verdict: "trade-off", sentence: `It is a trade: “${won}” ${points}, but “${lost}” ${saving}.` };
  }
  const how =
    better === undefined
      ? `${saving}, with no clear difference in score`
      : `${points}, ${quicker === undefined ? "with no clear difference in time" : `and ${saving}`}`;
  return { verdict: "winner", winner, sentence: `“${won}” did better than “${lost}”: its half ${how}.` };
}

function undecided({ score, time, day, days, kept }: Figures): Verdict {
  if (day < days) {
    const why = kept === undefined ? `${day} of ${days} days have passed` : `it was ended after ${day} of ${days} days`;
    return { verdict: "too-early", sentence: `Too early to tell: ${why}.` };
  }
  const sentence =
    score || time
      ? `No clear difference after ${days} days. That does not show that the two are alike: a small one would be missed.`
      : `Too few learners worked in the ${days} days to tell the two apart.`;
  return { verdict: "no-difference", sentence };
}
