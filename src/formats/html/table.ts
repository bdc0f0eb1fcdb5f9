import type { Element } from "domhandler";
import { DomUtils } from "htmlparser2";

const WIDEST = 100;

const childrenNamed = (parent: Element, names: RegExp): Element[] =>
  parent.children.filter((child): child is Element => "attribs" in child && names.test(child.name));

/** A table's own cells, row by row. */
export const rowsOf = (table: Element): Element[][] =>
  childrenNamed(table, /^(tr|thead|tbody|tfoot)$/)
    .flatMap((child) => (child.name === "tr" ? [child] : childrenNamed(child, /^tr$/)))
    .map((row) => childrenNamed(row, /^t[dh]$/))
    .filter((cells) => cells.length > 0);

/** One that only frames or arranges other things, and so is read cell by cell. */
export const isLayout = (table: Element, rows: Element[][]): boolean =>
  rows.every((cells) => cells.length === 1) || DomUtils.existsOne(({ name }) => name === "table", table.children);

/** Markdown has no merged cells, so their text is repeated in each row, and stands in their first column. */
export function tableMarkdown(rows: Element[][], cellText: (cell: Element) => string): string {
  const grid: string[][] = rows.map(() => []);
  const span = (value: string | undefined, most: number): number => Math.max(1, Math.min(Number(value) || 1, most));
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]![left] !== undefined) left++;
      const text = cellText(cell) || (isFilled(cell) ? "■" : "");
      const width = span(cell.attribs.colspan, WIDEST - left);
      for (const row of grid.slice(top, top + span(cell.attribs.rowspan, WIDEST)))
        for (let at = 0; at < width; at++) row[left + at] = at === 0 || text === "■" ? text : "";
    }
  }
  const filled = grid.filter((row) => row.some(Boolean));
  const columns = filled.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (row: string[]): string =>
    `| ${Array.from({ length: columns }, (_, at) => row[at] ?? "").join(" | ")} |`;
  const [header, ...body] = filled;
  return header ? [header, Array(columns).fill("---"), ...body].map(line).join("\n") : "";
}

/** An empty cell with a strong colour draws something, such as a band in a gel. */
function isFilled({ attribs }: Element): boolean {
  const colour = attribs.bgcolor ?? /background(?:-color)?:\s*([^;]+)/i.exec(attribs.style ?? "")?.[1];
  return (
    colour !== undefined &&
    !/^(white|transparent|none|inherit|#[d-f]{3}$|#([d-f].){3}|rgba?\((2\d\d,? ?){3})/i.test(colour.trim())
  );
}
