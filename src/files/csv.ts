import Papa from "papaparse";
import { FileError } from "./file-error.ts";
import type { Row } from "./row.ts";
import { countBreaks } from "./text.ts";

/** Ties go to the first, as commas turn up inside cells most often. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_LENGTH = 50_000;

export function readCsv(text: string): Row[] {
  // Excel's way of naming the delimiter.
  const stated = /^"?sep=(.)"?(?=\n)/i.exec(text);
  const body = text.slice(stated?.[0].length);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter: stated?.[1] ?? delimiterOf(body), newline: "\n" });
  const quoted = body.includes('"');
  const rows: Row[] = [];
  let line = 1;
  for (const [index, cells] of data.entries()) {
    if (index === errors[0]?.row)
      throw new FileError(
        line,
        'A cell that opens with " does not end with one. Close it, and write "" for a quote inside it.',
      );
    const start = line++;
    for (let at = 0; at < cells.length; at++) {
      if (quoted) line += countBreaks(cells[at]!);
      cells[at] = cells[at]!.trim();
    }
    if (cells.some(Boolean)) rows.push({ line: start, cells });
  }
  return rows;
}

/** The one that splits the most rows, and most evenly. Papa's own guess is misled by title rows and decimal commas. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), { delimiter, newline: "\n" });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const counts = new Map<number, number>();
    for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
    return widths.length + Math.max(0, ...counts.values());
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}
