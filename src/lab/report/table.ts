import Papa from "papaparse";
import type { Estimate } from "../statistics.ts";
import type { Cell, Table } from "./section.ts";

const isEstimate = (cell: Cell | undefined): cell is Estimate => typeof cell === "object" && cell !== null;

export const isNumeric = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => typeof row[column] === "number" || isEstimate(row[column]));

const placesFor = (value: number): number =>
  value === 0 ? 0 : Math.min(4, Math.max(0, 2 - Math.floor(Math.log10(Math.abs(value)))));

/** By decimal places. Making one costs far more than using it. */
const FORMATS: Intl.NumberFormat[] = [];

function formatNumber(value: number, places: number): string {
  if (!Number.isFinite(value)) return "–";
  FORMATS[places] ??= new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places });
  return FORMATS[places].format(Number(value.toFixed(places)) || 0).replace("-", "−");
}

export function formatCell(cell: Cell, digits?: number): string {
  if (cell === null || typeof cell === "string") return cell ?? "";
  if (typeof cell === "number") return formatNumber(cell, digits ?? (Number.isInteger(cell) ? 0 : placesFor(cell)));
  const places = digits ?? placesFor(Math.max(Math.abs(cell.mean), cell.margin || 0));
  const margin = Number.isFinite(cell.margin) ? ` ± ${formatNumber(cell.margin, places)}` : "";
  return formatNumber(cell.mean, places) + margin;
}

export function tableCsv({ columns, rows }: Table): string {
  const hasMargin = columns.map((_, column) => rows.some((row) => isEstimate(row[column])));
  const round = (value: number): number | null => (Number.isFinite(value) ? Number(value.toPrecision(6)) : null);
  const fields = (cell: Cell, column: number): Cell[] => {
    if (isEstimate(cell)) return [round(cell.mean), round(cell.margin)];
    const value = typeof cell === "number" ? round(cell) : cell;
    return hasMargin[column] ? [value, null] : [value];
  };
  const header = columns.flatMap((name, column) => (hasMargin[column] ? [name, `${name} ±`] : [name]));
  const csv = Papa.unparse([header, ...rows.map((row) => row.flatMap(fields))], { escapeFormulae: /^[=+\-@\t\r]/ });
  return `${csv}\r\n`;
}

/** Padded, so that it reads well in a terminal too. */
export function tableMarkdown(table: Table): string {
  const texts = [table.columns, ...table.rows].map((row) =>
    row.map((cell) => escapeMarkdown(formatCell(cell, table.digits))),
  );
  const columns = table.columns.map((_, column) => ({
    width: Math.max(3, ...texts.map((row) => row[column]!.length)),
    right: isNumeric(table, column),
  }));
  const lines = texts.map((row) =>
    columns.map(({ width, right }, column) => (right ? row[column]!.padStart(width) : row[column]!.padEnd(width))),
  );
  const rule = columns.map(({ width, right }) => (right ? ":" : "").padStart(width, "-"));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.join(" | ")} |`)
    .join("\n");
}

export const escapeMarkdown = (text: string): string => text.replace(/[\\|`*_[]|<(?=\S)/g, "\\$&").replace(/\s+/g, " ");
