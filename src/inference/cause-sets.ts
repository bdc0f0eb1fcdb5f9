import { TutorError } from "../error.ts";
import { absorbAbsent, complete, type FlatTable, noisyOrPosterior, produce, type Shown } from "./noisy-or.ts";
import { Shortlist } from "./shortlist.ts";

/** Bounds a search, in units of one set of findings at one branch. */
const MAX_WORK = 50_000_000;

/** The causes chosen so far, the chance of each set of findings that they produce, and the best score within reach. */
type Branch = { set: number[]; produced: Float64Array; logPrior: number; most: number };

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

  const order = [...chances.keys()].sort((a, b) => chances[b]! - chances[a]!);
  const logPresent = logCase - absorbAbsent(table, shown.absent, chances);
  const sets = 1 << shown.present.length;
  function pass(step: typeof produce, cells: Float64Array, cause: number): Float64Array {
    for (const [bit, finding] of shown.present.entries())
      step(cells, 0, sets, 1 << bit, table.weights[finding * causes + cause]!);
    return cells;
  }

  // By depth, then the set of findings produced so far: the most that the later causes can add. It is a ceiling, as it
  // lets them be chosen to suit each set.
  const ceilings: Float64Array[] = [new Float64Array(sets).with(-1, 1)];
  for (const cause of order.toReversed()) {
    const [later, on] = [ceilings[0]!, chances[cause]!];
    ceilings.unshift(
      pass(complete, later.slice(), cause).map((chance, set) => Math.max(on * chance, (1 - on) * later[set]!)),
    );
  }

  let work = 0;
  function search({ set, produced, logPrior, most }: Branch, depth: number): void {
    if (!found.admits(most)) return;
    if (depth === causes) return void found.add(set, most);
    work += sets + 64;
    if (work > MAX_WORK) throw searchTooLong();
    const cause = order[depth]!;
    const branch = (set: number[], produced: Float64Array, chance: number): Branch => {
      const prior = logPrior + Math.log(chance);
      return { set, produced, logPrior: prior, most: prior + Math.log(dot(produced, ceilings[depth + 1]!)) };
    };
    const off = branch(set, produced, 1 - chances[cause]!);
    const on = branch([...set, cause], pass(produce, produced.slice(), cause), chances[cause]!);
    for (const next of on.most > off.most ? [on, off] : [off, on]) search(next, depth + 1);
  }
  const leaked = new Float64Array(sets).with(0, 1);
  for (const [bit, finding] of shown.present.entries()) produce(leaked, 0, sets, 1 << bit, table.leaks[finding]!);
  search({ set: [], produced: leaked, logPrior: -logPresent, most: 0 }, 0);
  return found;
}

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at]! * right[at]!;
  return sum;
}
