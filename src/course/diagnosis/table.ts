import { FileError } from "../../files/file-error.ts";
import type { Row } from "../../files/spreadsheet.ts";
import type { CauseTable, Domain } from "../../inference/domain.ts";
import { quote, type Report } from "../problems.ts";

const MAX_CAUSES = 50;
const MAX_FINDINGS = 300;
const STATES = ["present", "absent"].map((id) => ({ id, label: id }));
const NAMES = /^findings?$/i;
const NOTES = /^(note|remark|comment|description)s?$/i;
const NUMBER = /^(\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)\s*(%?)$/i;

export type TableDomain = Domain & { source: CauseTable };
type Column = { label: string; at: number };

/** A row for each finding and a column for each cause, with a `prior` row and perhaps an `otherwise` column. */
export function readTable(sheet: Row[], causes: CauseTable["causes"], warn: Report["warning"]): TableDomain {
  const [header, ...body] = fromHeader(sheet);
  const columns = header.cells
    .map((cell, at) => ({ label: labelOf(cell), at }))
    .filter(({ label, at }) => at > 0 && label);
  const otherwise = columns.find(({ label }) => /^(otherwise|leak)$/i.test(label));
  const hypotheses = columns.filter((column) => column !== otherwise);
  const rows = body.filter(({ line, cells }) => {
    if (cells.slice(1).some(Boolean)) return true;
    warn(line, `The row ${quote(cells[0]!)} has no numbers, so it is left out. Fill it in, or remove it.`);
    return false;
  });
  const priorRow = rows.find(({ cells }) => /^priors?$/i.test(cells[0]!));
  const findings = rows.filter((row) => row !== priorRow);
  checkCount(hypotheses.length, 2, MAX_CAUSES, "causes (columns)", header.line);
  checkCount(findings.length, 1, MAX_FINDINGS, "findings (rows)", header.line);
  checkDistinct([
    ...columns.map(({ label }) => ({ label, line: header.line })),
    ...rows.map(({ cells, line }) => ({ label: labelOf(cells[0]!), line })),
  ]);
  for (const row of rows) checkRow(row, header);

  const weights = findings.map((row) => hypotheses.map((column) => chanceAt(row, column)));
  const leaks = findings.map((row) => (otherwise ? chanceAt(row, otherwise) : 0));
  const priors = readPriors(priorRow, hypotheses, causes, header.line);
  if (weights.flat().every((weight) => weight === 0))
    throw new FileError(header.line, "No cause produces any finding. Fill in the chance of each link, such as 0.9.");
  for (const [at, { line, cells }] of findings.entries())
    if (leaks[at] === 0 && weights[at]!.every((weight) => weight === 0))
      warn(line, `The finding ${quote(cells[0]!)} can never be present. Give it a chance above 0, or remove it.`);
  for (const [at, { label }] of hypotheses.entries())
    if (weights.every((row) => row[at] === 0))
      warn(header.line, `The cause ${quote(label)} produces no finding. Fill in its column, or remove it.`);
  return {
    hypotheses: hypotheses.map(({ label }) => ({ id: label, label })),
    findings: findings.map(({ cells }) => labelOf(cells[0]!)).map((label) => ({ id: label, label, states: STATES })),
    source: { kind: "table", causes, priors, weights, leaks },
  };
}

const labelOf = (cell: string): string =>
  cell
    .normalize()
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Drops any titles above the header and any columns of notes, and puts the findings' names first. */
function fromHeader(sheet: Row[]): [Row, ...Row[]] {
  const words = ({ cells }: Row): string[] => cells.filter((cell) => cell && !NUMBER.test(cell));
  const header =
    sheet.find((row) => words(row).length > 1 && row.cells.some((cell) => NAMES.test(cell))) ??
    sheet.find((row) => words({ ...row, cells: row.cells.slice(1) }).length > 1);
  if (!header)
    throw new FileError(
      1,
      'This table has no header. Start it with a row such as "finding,flat battery,empty tank,otherwise".',
    );
  const rows = sheet.slice(sheet.indexOf(header));
  const named = header.cells.findIndex((cell) => NAMES.test(cell));
  const first =
    named >= 0 ? named : rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const isData = (at: number): boolean => at !== first && !NOTES.test(header.cells[at] ?? "");
  return rows.map(({ line, cells }) => ({
    line,
    cells: [cells[first] ?? "", ...cells.filter((_, at) => isData(at))],
  })) as [Row, ...Row[]];
}

function checkCount(count: number, least: number, most: number, what: string, line: number): void {
  if (count < least || count > most)
    throw new FileError(
      line,
      `A table takes from ${least} to ${most} ${what}, and this has ${count}. ${count < least ? "Add some" : "Split it into topics"}.`,
      count < least ? "invalid" : "too-large",
    );
}

function checkDistinct(names: { label: string; line: number }[]): void {
  const seen = new Set<string>();
  for (const { label, line } of names) {
    if (!label) throw new FileError(line, "This row has no name. Write its finding in the first column.");
    if (seen.has(label.toLowerCase()))
      throw new FileError(line, `${quote(label)} is in the table twice. Rename or remove one.`);
    seen.add(label.toLowerCase());
  }
}

function checkRow({ line, cells }: Row, header: Row): void {
  const stray = cells.find((cell, at) => at > 0 && cell && !header.cells[at]);
  if (stray)
    throw new FileError(
      line,
      `${quote(stray)} is under no cause. Name its column in the header, or put quotes around a cell that holds a comma.`,
    );
}

function chanceAt({ line, cells }: Row, { label, at }: Column): number {
  const cell = cells[at] ?? "";
  if (/^[-–—]?$/.test(cell)) return 0;
  const [, digits, percent] = NUMBER.exec(cell) ?? [];
  const chance = Number((Number(digits?.replace(",", ".")) / (percent ? 100 : 1)).toPrecision(15));
  if (chance <= 1) return chance;
  throw new FileError(
    line,
    `${quote(cell)} under ${quote(label)} is not a chance. Write a number from 0 to 1, such as 0.9, or a percentage, such as 90%.`,
  );
}

function readPriors(
  row: Row | undefined,
  columns: Column[],
  causes: CauseTable["causes"],
  headerLine: number,
): number[] {
  if (!row)
    throw new FileError(
      headerLine,
      'The table has no "prior" row. Add one under the header that says how common each cause is.',
    );
  const priors = columns.map((column) => chanceAt(row, column));
  const certain = columns[priors.findIndex((prior) => prior === 0 || prior === 1)];
  if (certain) throw new FileError(row.line, `Give ${quote(certain.label)} a prior above 0 and below 1.`);
  const total = causes === "one" ? priors.reduce((sum, prior) => sum + prior) : 1;
  return priors.map((prior) => prior / total);
}
