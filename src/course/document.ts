import type { z } from "zod";
import { decodeLines, isBlank, type Line, scanLines } from "./lines.ts";
import type { Report } from "./problems.ts";
import { readYaml, type Yaml } from "./yaml.ts";

export interface Document<Settings> extends Yaml<Settings> {
  /** The text of a `# Heading` that opens the body; it is not among the lines. */
  heading?: string;
  lines: Line[];
}

/** A Markdown file: its front matter and its body. */
export function readDocument<Settings>(
  bytes: Uint8Array,
  schema: z.ZodType<Settings>,
  report: Report,
): Document<Settings> {
  const source = decodeLines(bytes, report);
  const open = source.findIndex((line) => line.trim() !== "");
  let close = -1;
  if (source[open]?.trim() === "---") {
    close = source.findIndex((line, index) => index > open && /^(---|\.\.\.)\s*$/.test(line));
    if (close < 0)
      report.error(open + 1, 'The front matter is never closed. End it with a line that holds only "---".');
  }
  const settings = readYaml(close < 0 ? [] : source.slice(open + 1, close), close < 0 ? 1 : open + 2, schema, report);
  const lines = scanLines(source, close + 1, report);
  const first = lines.findIndex((line) => !isBlank(line));
  const heading = /^\s*#\s+(\S.*)/.exec(lines[first]?.text ?? "")?.[1]?.trim();
  return { ...settings, heading, lines: heading ? lines.slice(first + 1) : lines };
}
