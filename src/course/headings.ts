import type { Format } from "./course.ts";
import { isBlank, type Line } from "./lines.ts";
import { didYouMean } from "./names.ts";
import { quote, type Report } from "./problems.ts";

export interface Attributes {
  name?: string;
  format?: Format;
  minutes?: number;
  required?: true;
  /** As written: names, or `topic/name`. */
  after?: string[];
  points?: number;
}

export interface Section extends Attributes {
  /** The heading's word in lower case, or `page`. */
  kind: string;
  title: string;
  line: number;
  lines: Line[];
}

const HEADING = /^(\s*)(#{1,6})(?!#)(\s*)(\S.*)$/s;
const ATTRIBUTES = /\{\s*((?:#|[a-z]+\s*=|required\b)(?:"[^"]*"|'[^']*'|[^{}"'])*)\}$/i;
const ATTRIBUTE = /(?:(#)|([a-z]+)\s*=)\s*(?:["“]([^"”]*)["”]|'([^']*)'|([^\s]*[^\s,]))|[^\s,]+/gi;
/** A space after a comma, within a list of names. */
const SPACE_IN_LIST = /(?<=\bafter\s*=\s*[^\s"'“]\S*(?:, \S+)*,) (?!#|required\b|[a-z]+\s*=)/gi;
const FORMATS: Format[] = ["text", "image", "video"];

/** Splits a topic at its `##` headings. The first section is the opening prose, and may be empty. */
export function splitSections(lines: Line[], kinds: string[], report: Report): Section[] {
  return split(lines, report, (heading, line) => {
    const known = kinds.includes(heading.word);
    if (heading.level === 2 && known) return heading.word;
    if (heading.level === 2 && heading.word !== "step") return heading.wellFormed ? "page" : undefined;
    const level =
      heading.word === "step" ? 3 : ["check", "exam", "exercise"].includes(heading.word) ? 2 : heading.level;
    if (level === heading.level || !heading.wellFormed) return undefined;
    report.error(
      line,
      `This heading is at the wrong level. Start it with "${"#".repeat(level)}", or reword it if it starts no ${heading.word}.`,
    );
    return level === 2 ? heading.word : undefined;
  });
}

/** Splits an exercise at its `### Step` headings. The first section is what they share. */
export function splitSteps(lines: Line[], report: Report): Section[] {
  return split(lines, report, ({ level, word }) => (level === 3 && /^step( ?\d+)?$/.test(word) ? "step" : undefined));
}

interface Heading {
  level: number;
  /** What stands before the first `:` or `{`, in lower case. */
  word: string;
  /** Markdown itself would take it for a heading. */
  wellFormed: boolean;
}

function split(
  lines: Line[],
  report: Report,
  kindOf: (heading: Heading, line: number) => string | undefined,
): Section[] {
  const sections: Section[] = [
    { kind: "page", title: "", line: lines.find((line) => !isBlank(line))?.number ?? 1, lines: [] },
  ];
  for (const line of lines) {
    const match = line.code ? null : HEADING.exec(line.text);
    const text = (match?.[4] ?? "").replace(/\s+/g, " ").trim().replace(/ #+$/, "");
    const wordEnd = text.search(/[:：{]|$/);
    const word = text.slice(0, wordEnd).trim().toLowerCase();
    const kind =
      match &&
      kindOf({ level: match[2]!.length, word, wellFormed: match[1]!.length < 4 && match[3] !== "" }, line.number);
    if (!kind) {
      sections.at(-1)!.lines.push(line);
      continue;
    }
    const rest = kind === "page" ? text : text.slice(wordEnd);
    const braces = ATTRIBUTES.exec(rest);
    const title = rest
      .slice(0, braces?.index)
      .replace(/^[:：]/, "")
      .trim();
    if ((rest.startsWith("{") && braces?.index !== 0) || /\{\s*#/.test(title))
      report.error(line.number, "The braces in this heading cannot be read. End it with, say, {#name minutes=3}.");
    sections.push({
      kind,
      title,
      line: line.number,
      lines: [],
      ...readAttributes(braces?.[1] ?? "", line.number, report),
    });
  }
  for (const section of sections) dropClosingRule(section.lines);
  return sections;
}

/** Authors often rule off one section from the next. */
function dropClosingRule(lines: Line[]): void {
  const last = lines.findLastIndex((line) => !isBlank(line));
  if (last >= 0 && /^\s*([-*_])\1{2,}\s*$/.test(lines[last]!.text)) lines.length = last;
}

function readAttributes(text: string, line: number, report: Report): Attributes {
  const attributes: Attributes = {};
  for (const [whole, hash, word, ...values] of text.replace(SPACE_IN_LIST, "").matchAll(ATTRIBUTE)) {
    const value = values.find((given) => given !== undefined) ?? "";
    const key = word?.toLowerCase();
    if (hash) {
      if (/^[^\s/]+$/.test(value)) attributes.name = value.normalize();
      else
        report.error(
          line,
          `The name ${quote(value)} cannot be empty or hold a space or "/". Use "-" between its words.`,
        );
    } else if (key === "format") {
      attributes.format = FORMATS.find((format) => format === value.toLowerCase());
      if (!attributes.format) report.error(line, `${quote(value)} is not a format. Use one of: ${FORMATS.join(", ")}.`);
    } else if (key === "minutes") {
      if (Number(value) > 0 && Number(value) <= 600) attributes.minutes = Number(value);
      else report.error(line, `${quote(whole)} needs a number above 0 and up to 600, such as minutes=2.5.`);
    } else if (key === "points") {
      if (Number(value) > 0 && Number(value) <= 1000) attributes.points = Number(value);
      else report.error(line, `${quote(whole)} needs a number above 0 and up to 1000, such as points=2.`);
    } else if (key === "after") {
      attributes.after = [...(attributes.after ?? []), ...(value.normalize().match(/[^\s,#]+/g) ?? [""])];
    } else if (/^required(=(true|yes))?$/i.test(whole)) {
      attributes.required = true;
    } else if (key === "required") {
      report.error(line, `${quote(whole)} takes no value. Write just "required", or leave it out.`);
    } else {
      const known = ["format", "minutes", "required", "after", "points"];
      const advice = didYouMean(key ?? whole, known, "Use #name, format=…, minutes=…, required, after=… or points=….");
      report.error(line, `${quote(key ?? whole)} is not a heading attribute. ${advice}`);
    }
  }
  return attributes;
}
