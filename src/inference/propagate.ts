import type { Bucket } from "./bucket-tree.ts";
import { UNOBSERVED } from "./vocabulary.ts";

/** Sums the variables out in turn, and gives log P(evidence). In logarithms, so no amount of evidence underflows. */
export function collect(buckets: Bucket[], observed: Int32Array): number {
  let logEvidence = 0;
  for (const bucket of buckets) {
    const state = observed[bucket.variable]!;
    let isPrior = state === UNOBSERVED;
    for (const child of bucket.children) isPrior &&= child.bucket.isPrior;
    if (!isPrior || !bucket.isPrior) {
      bucket.cells.set(bucket.logTable);
      for (const child of bucket.children) addRows(bucket.cells, child.bucket.message, child.rows);
      if (state === UNOBSERVED) sumOut(bucket);
      else keepState(bucket, state);
    }
    bucket.isPrior = isPrior;
    if (bucket.separator.length === 0) logEvidence += bucket.message[0]!;
  }
  return logEvidence;
}

export function addRows(cells: Float64Array, values: Float64Array, rows: Int32Array): void {
  for (let cell = 0; cell < cells.length; cell++) cells[cell]! += values[rows[cell]!]!;
}

function sumOut({ size, cells, message, conditional }: Bucket): void {
  for (let row = 0, start = 0; start < cells.length; row++, start += size) {
    const end = start + size;
    let most = -Infinity;
    for (let cell = start; cell < end; cell++) if (cells[cell]! > most) most = cells[cell]!;
    let sum = 0;
    for (let cell = start; cell < end; cell++) {
      const share = cells[cell] === most ? 1 : Math.exp(cells[cell]! - most);
      conditional[cell] = share;
      sum += share;
    }
    for (let cell = start; cell < end; cell++) conditional[cell]! /= sum;
    message[row] = most + Math.log(sum);
  }
}

function keepState({ size, cells, message, conditional }: Bucket, state: number): void {
  conditional.fill(0);
  for (let row = 0, cell = state; cell < cells.length; row++, cell += size) {
    message[row] = cells[cell]!;
    conditional[cell] = 1;
  }
}

/** After `collect`: writes each variable's posterior into `marginals`. */
export function distribute(buckets: Bucket[], marginals: Float64Array[]): void {
  for (let turn = buckets.length - 1; turn >= 0; turn--) {
    const { variable, size, separator, children, conditional, cells, rows } = buckets[turn]!;
    const marginal = marginals[variable]!;
    if (separator.length === 0) rows[0] = 1;
    let total = 0;
    for (let state = 0; state < size; state++) {
      let sum = 0;
      for (let row = 0, cell = state; row < rows.length; row++, cell += size) {
        cells[cell] = rows[row]! * conditional[cell]!;
        sum += cells[cell]!;
      }
      marginal[state] = sum;
      total += sum;
    }
    // Makes what is certain exactly 1.
    for (let state = 0; state < size; state++) marginal[state]! /= total;
    for (const child of children) {
      const [sums, rowOf] = [child.bucket.rows, child.rows];
      for (let row = 0; row < sums.length; row++) sums[row] = 0;
      for (let cell = 0; cell < cells.length; cell++) sums[rowOf[cell]!]! += cells[cell]!;
    }
  }
}
