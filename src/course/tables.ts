import type { Line } from "./lines.ts";
import { quote, type Report } from "./problems.ts";
import { CODE_SPAN, FORMULA } from "./syntax.ts";

const RULE = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;
const BAR = /(?<!\\)\|/;
const SPAN = new RegExp(`${FORMULA.source}|\\\\.|${CODE_SPAN.source}`, "g");

const countCells = (row: string): number => row.replace(/^[\s>]*\|?|\|\s*$/g, "").split(BAR).length;

/** Markdown cuts a row at every bar before it looks for formulas or code, and drops the cells that are left over. */
export function checkTable(paragraph: Line[], report: Report): void {
  const rule = paragraph.findIndex(({ text }) => RULE.test(text));
  if (rule < 1) return;
  const columns = countCells(paragraph[rule]!.text);
  for (const { number, text } of paragraph.slice(rule - 1)) {
    if (countCells(text) <= columns) continue;
    const cut = text.match(SPAN)?.find((span) => BAR.test(span));
    if (!cut) continue;
    const fix = cut.startsWith("`")
      ? "Write \\| for it."
      : "Write \\mid for it, as in $P(A \\mid B)$, or \\vert for an absolute value.";
    report.error(number, `The bar in ${quote(cut)} splits its table cell. ${fix}`);
  }
}
