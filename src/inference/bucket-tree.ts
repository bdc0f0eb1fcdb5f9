import { checkCells, eliminationOrder, type Family } from "./elimination.ts";

/** Where one variable is summed out. Its cells run over the separator's states (a row) and, fastest, its own. */
export interface Bucket {
  variable: number;
  size: number;
  separator: number[];
  /** Each child's separator lies within this bucket; `rows` gives the child's row for each cell here. */
  children: { bucket: Bucket; rows: Int32Array }[];
  /** The logarithm of the product of the network's tables that were put here. */
  logTable: Float64Array;
  /** By row: log P(the evidence in this subtree | row), up to the tables above. */
  message: Float64Array;
  /** By cell: P(own state | row, evidence). */
  conditional: Float64Array;
  /** Whether those two are as they would be with no evidence, so that a query with none below may skip them. */
  isPrior: boolean;
  /** Working space, by cell and by row. */
  cells: Float64Array;
  rows: Float64Array;
}

/** A bucket tree (Kask, Dechter, Larrosa and Dechter 2005), children first, with every index worked out ahead. */
export function buildBuckets(families: Family[], last: ReadonlySet<number> = new Set()): Bucket[] {
  const order = eliminationOrder(families, last);
  const turns = new Map(order.map(({ variable }, turn) => [variable, turn]));
  const sizes = families.map(({ size }) => size);
  const buckets = order.map(({ variable, separator }): Bucket => {
    const size = sizes[variable]!;
    const rows = separator.reduce((all, other) => all * sizes[other]!, 1);
    return {
      variable,
      size,
      separator,
      children: [],
      logTable: new Float64Array(rows * size),
      message: new Float64Array(rows),
      conditional: new Float64Array(rows * size),
      isPrior: false,
      cells: new Float64Array(rows * size),
      rows: new Float64Array(rows),
    };
  });

  let cells = 0;
  /** The first bucket to take a variable of the scope holds all of it. */
  function place(scope: number[]): [Bucket, Int32Array] {
    const home = buckets[Math.min(...scope.map((variable) => turns.get(variable)!))]!;
    cells += home.cells.length;
    checkCells(cells, families[home.variable]!);
    return [home, project([...home.separator, home.variable], scope, sizes)];
  }
  for (const { scope, table } of families) {
    const [{ logTable }, entries] = place(scope);
    const logs = table.map(Math.log);
    for (let cell = 0; cell < entries.length; cell++) logTable[cell]! += logs[entries[cell]!]!;
  }
  for (const bucket of buckets.filter(({ separator }) => separator.length > 0)) {
    const [parent, rows] = place(bucket.separator);
    parent.children.push({ bucket, rows });
  }
  return buckets;
}

/** For each cell of a table over `whole`, the cell of a table over `part` that agrees with it. */
function project(whole: number[], part: number[], sizes: number[]): Int32Array {
  const cells = new Int32Array(whole.reduce((all, variable) => all * sizes[variable]!, 1));
  let filled = 1;
  for (const variable of whole.toReversed()) {
    const at = part.indexOf(variable);
    const stride = at < 0 ? 0 : part.slice(at + 1).reduce((all, other) => all * sizes[other]!, 1);
    const end = filled * sizes[variable]!;
    for (let cell = filled; cell < end; cell++) cells[cell] = cells[cell - filled]! + stride;
    filled = end;
  }
  return cells;
}
