import { TutorError } from "../error.ts";
import type { CauseTable } from "./domain.ts";

/** Work doubles with each finding that is present. Absent ones cost next to nothing. */
const MAX_PRESENT = 16;

export interface FlatTable {
  causes: CauseTable["causes"];
  priors: Float64Array;
  /** At `finding * priors.length + cause`. */
  weights: Float64Array;
  leaks: Float64Array;
}

/** A case's findings, by position. */
export interface Shown {
  present: readonly number[];
  absent: readonly number[];
}

export const flatten = ({ causes, priors, weights, leaks }: CauseTable): FlatTable => ({
  causes,
  priors: Float64Array.from(priors),
  weights: Float64Array.from(weights.flat()),
  leaks: Float64Array.from(leaks),
});

/**
 * Writes each cause's exact posterior into `out`, and returns log P(case).
 * For a case that cannot happen, that is -Infinity, and `out` is all 0.
 */
export function noisyOrPosterior(table: FlatTable, shown: Shown, out: Float64Array): number {
  const logChance = table.causes === "one" ? oneCause(table, shown, out) : manyCauses(table, shown, out);
  if (logChance > -Infinity) return logChance;
  out.fill(0);
  return -Infinity;
}

function oneCause({ priors, weights, leaks }: FlatTable, { present, absent }: Shown, out: Float64Array): number {
  const count = priors.length;
  let most = -Infinity;
  for (let cause = 0; cause < count; cause++) {
    let product = priors[cause]!;
    let log = 0;
    for (let at = 0; at < present.length + absent.length; at++) {
      const finding = at < present.length ? present[at]! : absent[at - present.length]!;
      const weight = weights[finding * count + cause]!;
      const leak = leaks[finding]!;
      product *= at < present.length ? weight + leak * (1 - weight) : (1 - leak) * (1 - weight);
      if (product < 1e-150) {
        log += Math.log(product);
        product = 1;
      }
    }
    out[cause] = log + Math.log(product);
    most = Math.max(most, out[cause]!);
  }
  let sum = 0;
  for (let cause = 0; cause < count; cause++) {
    out[cause] = Math.exp(out[cause]! - most);
    sum += out[cause]!;
  }
  for (let cause = 0; cause < count; cause++) out[cause]! /= sum;
  return most + Math.log(sum);
}

/** Absent findings leave the causes independent: writes P(cause | absent) into `out`, and returns log P(absent). */
export function absorbAbsent(
  { priors, weights, leaks }: FlatTable,
  absent: readonly number[],
  out: Float64Array,
): number {
  const count = priors.length;
  let product = 1;
  let log = 0;
  for (let cause = 0; cause < count; cause++) out[cause] = priors[cause]!;
  for (const finding of absent) {
    product *= 1 - leaks[finding]!;
    for (let cause = 0; cause < count; cause++) {
      const weight = weights[finding * count + cause]!;
      if (weight === 0) continue;
      const quiet = out[cause]! * (1 - weight);
      const chance = 1 - out[cause]! + quiet;
      out[cause] = quiet / chance;
      product *= chance;
    }
    if (product < 1e-100) {
      log += Math.log(product);
      product = 1;
    }
  }
  return log + Math.log(product);
}

let scratch = new Float64Array(0);

/**
 * A forward and a backward pass over the causes, whose state is the set of present findings produced so far.
 * Like Quickscore (Heckerman 1989) it is linear in the causes, but it never subtracts, so rare cases lose no digits.
 */
function manyCauses(table: FlatTable, { present, absent }: Shown, out: Float64Array): number {
  if (present.length > MAX_PRESENT)
    throw new TutorError(
      "too-large",
      `Exact inference on this table takes at most ${MAX_PRESENT} findings that are present, not ${present.length}.`,
    );
  const { weights, leaks } = table;
  const count = table.priors.length;
  const logAbsent = absorbAbsent(table, absent, out);
  // The first block is the running state. Each cause has one more: the state just after it, if it is present.
  const sets = 1 << present.length;
  if (scratch.length < (count + 1) * sets) scratch = new Float64Array((count + 1) * sets);
  const cells = scratch;

  for (let set = 0; set < sets; set++) cells[set] = set === 0 ? 1 : 0;
  for (let bit = 0; bit < present.length; bit++) produce(cells, 0, sets, 1 << bit, leaks[present[bit]!]!);
  for (let cause = 0; cause < count; cause++) {
    if (!touches(weights, count, cause, present)) continue;
    const own = (cause + 1) * sets;
    for (let set = 0; set < sets; set++) cells[own + set] = cells[set]!;
    for (let bit = 0; bit < present.length; bit++)
      produce(cells, own, sets, 1 << bit, weights[present[bit]! * count + cause]!);
    mix(cells, own, sets, out[cause]!);
  }
  const total = cells[sets - 1]!;

  // Now the running state is the chance that the later causes produce what each set lacks.
  for (let set = 0; set < sets; set++) cells[set] = set === sets - 1 ? 1 : 0;
  for (let cause = count - 1; cause >= 0; cause--) {
    if (!touches(weights, count, cause, present)) continue;
    const own = (cause + 1) * sets;
    let joint = 0;
    for (let set = 0; set < sets; set++) {
      joint += cells[own + set]! * cells[set]!;
      cells[own + set] = cells[set]!;
    }
    for (let bit = 0; bit < present.length; bit++)
      complete(cells, own, sets, 1 << bit, weights[present[bit]! * count + cause]!);
    mix(cells, own, sets, out[cause]!);
    out[cause] = Math.min(1, (out[cause]! * joint) / total);
  }
  return logAbsent + Math.log(total);
}

function touches(weights: Float64Array, count: number, cause: number, present: readonly number[]): boolean {
  for (const finding of present) if (weights[finding * count + cause]! > 0) return true;
  return false;
}

/** Gives the finding `bit` one more chance to be produced, in a distribution over the sets of findings. */
export function produce(cells: Float64Array, start: number, sets: number, bit: number, chance: number): void {
  if (chance === 0) return;
  for (let set = bit; set < sets; set = (set + 1) | bit) {
    const lacking = cells[start + set - bit]!;
    cells[start + set]! += lacking * chance;
    cells[start + set - bit] = lacking * (1 - chance);
  }
}

/** The transpose of `produce`. */
export function complete(cells: Float64Array, start: number, sets: number, bit: number, chance: number): void {
  if (chance === 0) return;
  for (let set = bit; set < sets; set = (set + 1) | bit)
    cells[start + set - bit] = cells[start + set - bit]! * (1 - chance) + cells[start + set]! * chance;
}

function mix(cells: Float64Array, own: number, sets: number, chance: number): void {
  for (let set = 0; set < sets; set++) cells[set] = cells[set]! * (1 - chance) + cells[own + set]! * chance;
}
