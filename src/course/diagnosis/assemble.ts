import { FileError } from "../../files/file-error.ts";
import type { NetworkData, Variable } from "../../inference/network.ts";
import { didYouMean } from "../names.ts";
import { quote } from "../problems.ts";

const MAX_VARIABLES = 2000;
const MAX_ENTRIES = 2_000_000;
/** Files round their numbers: 0.33 three times is a third each. */
const ROUNDING = 0.011;

/** What every format says, before any of it is checked. */
export interface NetworkDraft {
  nodes: NodeDraft[];
  tables: TableDraft[];
}

export type NodeDraft = Pick<Variable, "name" | "label" | "states"> & { line: number };

export interface TableDraft {
  name: string;
  parents: string[];
  line: number;
  /** In the layout of `Variable.table`. It is asked for only once the table's size is known to be sane. */
  entries(node: NodeDraft, parents: NodeDraft[]): string[];
}

export function assemble({ nodes, tables }: NetworkDraft): NetworkData {
  if (nodes.length === 0) throw new FileError(1, "This file has no variables. Export the network again.");
  if (nodes.length > MAX_VARIABLES)
    throw new FileError(1, `The network is too large: it has over ${MAX_VARIABLES} variables. Split it.`, "too-large");
  const nodeOf = byName(nodes, "is declared twice");
  const tableOf = byName(tables, "has two tables");
  for (const { name, states, line } of nodes) {
    if (states.length === 0 || states.includes("") || new Set(states).size < states.length)
      throw new FileError(line, `${quote(name)} needs states, each with a name of its own.`);
    if (!tableOf.has(name)) throw new FileError(line, `${quote(name)} has no table of probabilities. Add one.`);
  }
  for (const { name, parents, line } of tables) {
    const unknown = [name, ...parents].find((member) => !nodeOf.has(member));
    if (unknown !== undefined)
      throw new FileError(
        line,
        `There is no variable ${quote(unknown)}. ${didYouMean(unknown, nodeOf.keys(), "Declare it.")}`,
      );
    if (new Set(parents).size < parents.length)
      throw new FileError(line, `${quote(name)} has one parent twice. Remove one.`);
  }

  let entries = 0;
  const variables = parentsFirst(nodes, tableOf).map((draft): Variable => {
    const node = nodeOf.get(draft.name)!;
    const parents = draft.parents.map((parent) => nodeOf.get(parent)!);
    entries += rowCount(parents) * node.states.length;
    if (entries > MAX_ENTRIES)
      throw new FileError(
        draft.line,
        `The network is too large: with ${quote(node.name)}, its tables pass ${MAX_ENTRIES.toLocaleString("en")} numbers. Remove some links.`,
        "too-large",
      );
    const { name, label, states } = node;
    return {
      name,
      ...(label && label !== name && { label }),
      states,
      parents: draft.parents,
      table: readEntries(draft, node, parents),
    };
  });
  return { variables };
}

export const rowCount = (parents: NodeDraft[]): number => parents.reduce((rows, { states }) => rows * states.length, 1);

/** Such as ` given smoke = yes`, for a message. */
export function nameRow(row: number, parents: NodeDraft[]): string {
  const facts = parents.map(
    ({ name, states }, at) => `${name} = ${states[Math.floor(row / rowCount(parents.slice(at + 1))) % states.length]}`,
  );
  return facts.length > 0 ? ` given ${facts.join(", ")}` : "";
}

function byName<Item extends { name: string; line: number }>(items: Item[], fault: string): Map<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) {
    if (!item.name) throw new FileError(item.line, "This variable has no name. Give it one.");
    if (named.has(item.name)) throw new FileError(item.line, `${quote(item.name)} ${fault}. Remove one.`);
    named.set(item.name, item);
  }
  return named;
}

function parentsFirst(nodes: NodeDraft[], tableOf: Map<string, TableDraft>): TableDraft[] {
  const placed = new Set<TableDraft>();
  const path: string[] = [];
  function place(name: string): void {
    const table = tableOf.get(name)!;
    if (placed.has(table)) return;
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].reverse().join(" → ");
      throw new FileError(table.line, `The network has a cycle: ${cycle}. Remove one of these links.`);
    }
    path.push(name);
    for (const parent of table.parents) place(parent);
    path.pop();
    placed.add(table);
  }
  for (const { name } of nodes) place(name);
  return [...placed];
}

/** Each row is scaled to sum to exactly 1. */
function readEntries(draft: TableDraft, node: NodeDraft, parents: NodeDraft[]): number[] {
  const fault = (message: string): FileError =>
    new FileError(draft.line, `The table of ${quote(node.name)} ${message}`);
  const [size, rows] = [node.states.length, rowCount(parents)];
  const entries = draft.entries(node, parents);
  if (entries.length !== rows * size)
    throw fault(`has ${entries.length} numbers. Give it ${rows * size}: ${rows} × ${size} states.`);
  const bad = entries.find((entry) => !(Number(entry) >= 0));
  if (bad !== undefined) throw fault(`holds ${quote(bad)}. Write a number from 0 to 1, with a decimal point.`);
  return Array.from({ length: rows }, (_, row) => {
    const chances = entries.slice(row * size, (row + 1) * size).map(Number);
    const sum = chances.reduce((total, chance) => total + chance);
    if (Math.abs(sum - 1) > ROUNDING)
      throw fault(`sums to ${Number(sum.toPrecision(6))}${nameRow(row, parents)}. Make it sum to 1.`);
    return chances.map((chance) => chance / sum);
  }).flat();
}
