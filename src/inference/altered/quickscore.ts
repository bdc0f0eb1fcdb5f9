import { MOST_SIGNS, type Weights } from "./scene.ts";

/** The terms cancel, and what is left below this is rounding. */
const NEGLIGIBLE = 1e-13;

const terms = new Float64Array(1 << MOST_SIGNS);
/** For each cause, then subset: the chance that the cause is present, given that the subset is spared. */
let shares = new Float64Array(0);

/**
 * Inclusion and exclusion over a few present findings (Heckerman 1989). It gives P(case), and fills `beliefs` with
 * P(cause, case). `rows` are where the present findings' weights start. `leaked` is each subset's signed chance that no
 * leak fires, `ons` each cause's chance of being present and sparing the absent findings, and `offs` of being absent.
 */
export function quickscore(
  weights: Weights,
  rows: Int32Array,
  leaked: Float64Array,
  ons: Float64Array,
  offs: Float64Array,
  beliefs: Float64Array,
): number {
  const subsets = leaked.length;
  const count = ons.length;
  if (shares.length < subsets * count) shares = new Float64Array(subsets * count);
  const on = shares;
  for (let subset = 0; subset < subsets; subset++) terms[subset] = leaked[subset]!;
  let common = 1;
  for (let cause = 0; cause < count; cause++) {
    const off = offs[cause]!;
    let linked = false;
    for (let at = 0; at < rows.length; at++) linked ||= weights[rows[at]! + cause] !== 0;
    // A cause of none of them is the same in every term.
    beliefs[cause] = linked ? -1 : ons[cause]! / (off + ons[cause]!);
    if (!linked) {
      common *= off + ons[cause]!;
      continue;
    }
    const start = cause * subsets;
    on[start] = ons[cause]!;
    for (let at = 0, size = 1; size < subsets; at++, size *= 2) {
      const spares = 1 - weights[rows[at]! + cause]!;
      for (let from = start; from < start + size; from++) on[from + size] = on[from]! * spares;
    }
    for (let subset = 0; subset < subsets; subset++) {
      const either = off + on[start + subset]!;
      terms[subset]! *= either;
      on[start + subset]! /= either;
    }
  }
  let total = 0;
  for (let subset = 0; subset < subsets; subset++) total += terms[subset]!;
  if (total <= NEGLIGIBLE || common * total <= NEGLIGIBLE ** 2) common = 0;
  for (let cause = 0; cause < count; cause++) {
    let joint = 0;
    if (beliefs[cause]! >= 0) joint = beliefs[cause]! * total;
    else for (let subset = 0; subset < subsets; subset++) joint += terms[subset]! * on[cause * subsets + subset]!;
    beliefs[cause] = joint * common;
  }
  return Math.abs(total * common);
}
