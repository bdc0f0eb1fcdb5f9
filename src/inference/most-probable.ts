import type { Bucket } from "./bucket-tree.ts";
import { addRows } from "./propagate.ts";
import { type Assignments, Shortlist } from "./shortlist.ts";

/** The best assignment that keeps the `states` of the buckets before `depth`. */
type Branch = { states: Int32Array; depth: number };

/**
 * The likeliest joint states of the variables in `top`, which are the last buckets of a collected tree.
 * Max-marginals give the exact best of any branch, so each answer costs one walk down the buckets, which leaves the
 * branches not taken as candidates for the next (Lawler's partition, as in Nilsson 1998).
 */
export function mostProbable(top: Bucket[], sizes: number[], count: number): Assignments {
  maximise(top);
  const downwards = top.toReversed();
  const found: Assignments = new Shortlist(count);
  const branches = new Shortlist<Branch>(count);
  const best = top.reduce((sum, { separator, rows }) => sum + (separator.length === 0 ? rows[0]! : 0), 0);
  branches.add({ states: new Int32Array(sizes.length), depth: 0 }, best);

  while (found.entries.length < count && branches.entries.length > 0) {
    const { item, score } = branches.entries.shift()!;
    const { states } = item;
    for (let depth = item.depth; depth < downwards.length; depth++) {
      const { variable, size, separator, cells, rows } = downwards[depth]!;
      const row = separator.reduce((at, other) => at * sizes[other]! + states[other]!, 0);
      const taken = cells.indexOf(rows[row]!, row * size) - row * size;
      for (let state = 0; state < size; state++) {
        const other = score + cells[row * size + state]! - rows[row]!;
        if (state !== taken && branches.admits(other))
          branches.add({ states: states.with(variable, state), depth: depth + 1 }, other);
      }
      states[variable] = taken;
    }
    found.add(states, score);
  }
  return found;
}

/** Leaves in each cell, and each row, the best log probability that the bucket and those of `top` below can reach. */
function maximise(top: Bucket[]): void {
  const members = new Set(top);
  for (const { size, children, conditional, cells, rows } of top) {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = Math.log(conditional[cell]!);
    for (const child of children) if (members.has(child.bucket)) addRows(cells, child.bucket.rows, child.rows);
    for (let row = 0, cell = 0; row < rows.length; row++) {
      let most = -Infinity;
      for (let state = 0; state < size; state++, cell++) if (cells[cell]! > most) most = cells[cell]!;
      rows[row] = most;
    }
  }
}
