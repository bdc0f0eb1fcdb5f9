import { TutorError } from "../error.ts";
import { absorbAbsent, type FlatTable, noisyOrPosterior, type Shown } from "./noisy-or.ts";
import { Shortlist } from "./shortlist.ts";

const MAX_BRANCHES = 300_000;

export const searchTooLong = (): TutorError =>
  new TutorError(
    "too-large",
    "Too many explanations are nearly as likely as each other. Ask for fewer, or over fewer variables.",
  );

/** The likeliest sets of causes, each scored by the log posterior that it, and no other cause, is present. */
export function likeliestCauseSets(table: FlatTable, shown: Shown, count: number): Shortlist<number[]> {
  const causes = table.priors.length;
  const chances = new Float64Array(causes);
  const logCase = noisyOrPosterior(table, shown, chances);
  const found = new Shortlist<number[]>(count);
  if (logCase === -Infinity) return found;
  if (table.causes === "one") {
    for (const [cause, chance] of chances.entries())
      if (found.admits(Math.log(chance))) found.add([cause], Math.log(chance));
    return found;
  }

  const open = [...chances.keys()].sort((a, b) => chances[b]! - chances[a]!);
  const logPresent = logCase - absorbAbsent(table, shown.absent, chances);
  const logOn = chances.map((chance) => Math.log(chance));
  const logOff = chances.map((chance) => Math.log1p(-chance));
  const links = open.map((cause) => shown.present.map((finding) => table.weights[finding * causes + cause]!));
  const withCause = (produced: number[], at: number): number[] =>
    produced.map((chance, finding) => chance + (1 - chance) * links[at]![finding]!);
  const logOf = (produced: number[]): number => Math.log(produced.reduce((all, chance) => all * chance, 1));

  /** No set that adds causes from `from` on scores more than this, beside the prior of those already settled. */
  function bound(produced: number[], from: number): number {
    const now = logOf(produced);
    let [best, loss, gains] = [0, -Infinity, now];
    for (let at = from; at < causes; at++) {
      const [on, off] = [logOn[open[at]!]!, logOff[open[at]!]!];
      best += Math.max(on, off);
      loss = Math.max(loss, Math.min(on - off, 0));
      // A cause adds less to a larger set than it does to this one.
      gains += Math.max(off, on + logOf(withCause(produced, at)) - now);
    }
    // Either none is added, or one is paid for and the findings become certain at best.
    const ceiling = best + Math.max(now, loss);
    return now === -Infinity ? ceiling : Math.min(ceiling, gains);
  }

  let branches = 0;
  function search(set: number[], produced: number[], at: number, logPrior: number): void {
    if (++branches > MAX_BRANCHES) throw searchTooLong();
    if (at === causes) return void found.add(set, logPrior + logOf(produced));
    const cause = open[at]!;
    const options = [
      { set, produced, logPrior: logPrior + logOff[cause]! },
      { set: [...set, cause], produced: withCause(produced, at), logPrior: logPrior + logOn[cause]! },
    ].map((option) => ({ ...option, most: option.logPrior + bound(option.produced, at + 1) }));
    if (options[1]!.most > options[0]!.most) options.reverse();
    for (const option of options)
      if (found.admits(option.most)) search(option.set, option.produced, at + 1, option.logPrior);
  }
  search(
    [],
    shown.present.map((finding) => table.leaks[finding]!),
    0,
    -logPresent,
  );
  return found;
}
