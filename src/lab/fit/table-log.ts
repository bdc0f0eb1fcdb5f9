import { FileError } from "../../files/file-error.ts";
import type { Row } from "../../files/row.ts";
import { maxBy } from "../../teaching/collections.ts";
import { type Catalogue, historyOf, type Log } from "./log.ts";

/** The heading of each column. Without `order`, each learner's rows stand in the order of time. */
export interface Columns {
  learner: string;
  item: string;
  skill: string;
  correct: string;
  order?: string;
}

const FIELDS = ["learner", "item", "skill", "correct", "order"] as const;
/** Titles and notes may stand above the header. */
const HEADER_WITHIN = 30;
const RIGHT = /^(1([.,]0+)?|true|right|correct|yes|y|t)$/i;
const WRONG = /^(0([.,]0+)?|false|wrong|incorrect|no|n|f)$/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]|$)/;

export function tableLog(rows: Row[], columns: Columns, catalogue: Catalogue): Log {
  const { header, places } = findHeader(rows, columns);
  const [learnerAt, itemAt, skillAt, correctAt, orderAt] = places as [number, number, number, number, number?];
  const body = rows.slice(rows.indexOf(header) + 1);
  const log: Log = { learners: new Map(), rows: body.length, badRows: [] };
  const times = orderAt === undefined ? undefined : body.map(({ cells }) => timeOf(cells[orderAt] ?? ""));

  const faultIn = (cells: string[], row: number): string | undefined => {
    if (cells.length > header.cells.length && cells.slice(header.cells.length).some(Boolean))
      return "It has more cells than the header. Put quotes around a cell that holds the separator.";
    for (const place of places) if (!cells[place]) return `The cell under ${quoted(header.cells[place]!)} is empty.`;
    if (!RIGHT.test(cells[correctAt]!) && !WRONG.test(cells[correctAt]!))
      return `${quoted(cells[correctAt]!)} under ${quoted(columns.correct)} is neither right nor wrong. Write 1 or 0.`;
    if (times && !Number.isFinite(times[row]))
      return `${quoted(cells[orderAt!]!)} gives no order. Write a number, or a time such as 2025-01-31 14:05.`;
    return undefined;
  };
  body.forEach(({ line, cells }, row) => {
    const message = faultIn(cells, row);
    if (message) {
      log.badRows.push({ line, message });
      return;
    }
    const item = catalogue.item("exercise", cells[skillAt]!, cells[itemAt]!);
    historyOf(log, cells[learnerAt]!).push({ item, right: RIGHT.test(cells[correctAt]!), row });
  });
  if (times) for (const history of log.learners.values()) history.sort((a, b) => times[a.row]! - times[b.row]!);
  return log;
}

function findHeader(rows: Row[], columns: Columns): { header: Row; places: number[] } {
  const fields = FIELDS.filter((field) => columns[field] !== undefined);
  const placesOf = ({ cells }: Row, heading: string): number[] =>
    cells.flatMap((cell, place) => (plain(cell) === plain(heading) ? [place] : []));
  const found = (row: Row): number => fields.filter((field) => placesOf(row, columns[field]!).length > 0).length;
  const header = maxBy(rows.slice(0, HEADER_WITHIN), (row) => found(row) + (row.cells.length > 2 ? 0.5 : 0));
  if (!header) throw new FileError(1, "This file is empty.");
  const places = fields.map((field) => {
    const heading = quoted(columns[field]!);
    const [place, twin] = placesOf(header, columns[field]!);
    if (twin !== undefined) throw new FileError(header.line, `Two columns are headed ${heading}. Rename one.`);
    if (place !== undefined) return place;
    const present = header.cells.slice(0, 40).map(quoted).join(", ");
    const orElse = field === "item" ? " If the log names no items, give the skill's column." : "";
    throw new FileError(header.line, `No column is headed ${heading}. Name it with --${field}: ${present}.${orElse}`);
  });
  return { header, places };
}

const plain = (heading: string): string =>
  heading
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
const quoted = (cell: string): string => JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
const timeOf = (cell: string): number => (ISO_DATE.test(cell) ? Date.parse(cell) : Number(cell));
