import { type Attributes, BRACES, readAttributes } from "./attributes.ts";
import { isBlank, type Line } from "./lines.ts";
import { closest } from "./names.ts";
import type { Source } from "./prose.ts";
import { fold } from "./words/vocabulary.ts";

export interface Section extends Attributes {
  /** The heading's word, in English if it is the format's own and in lower case; or `page`. */
  kind: string;
  title: string;
  line: number;
  lines: Line[];
  /** It stands above the first heading, and so has none. */
  opening?: true;
}

const HEADING = /^(\s*)(#{1,6})(?!#)(\s*)(\S.*)$/s;

/** Splits a topic at its `##` headings. The first section is the opening prose, and may be empty. */
export function splitSections(lines: Line[], kinds: string[], source: Source): Section[] {
  return split(lines, source, (heading, line) => {
    const known = kinds.includes(heading.word);
    if (heading.level === 2 && known) return heading.word;
    if (heading.level === 2 && heading.word !== "step") return heading.wellFormed ? "page" : undefined;
    const level =
      heading.word === "step" ? 3 : ["check", "exam", "exercise"].includes(heading.word) ? 2 : heading.level;
    if (level === heading.level || !heading.wellFormed) return undefined;
    source.report.error(
      line,
      `This heading is at the wrong level. Start it with "${"#".repeat(level)}", or reword it if it starts no ${heading.word}.`,
    );
    return level === 2 ? heading.word : undefined;
  });
}

/** Splits an exercise at its `### Step` headings. The first section is what they share. */
export function splitSteps(lines: Line[], source: Source): Section[] {
  return split(lines, source, ({ level, word }) =>
    level === 3 && source.words.headings.get(fold(word.replace(/\d+$/, ""))) === "step" ? "step" : undefined,
  );
}

interface Heading {
  level: number;
  /** What stands before the first `:` or `{`, in lower case, and in English if it is a word of the format. */
  word: string;
  /** Markdown itself would take it for a heading. */
  wellFormed: boolean;
}

function split(
  lines: Line[],
  source: Source,
  kindOf: (heading: Heading, line: number) => string | undefined,
): Section[] {
  const sections: Section[] = [
    { kind: "page", title: "", line: lines.find((line) => !isBlank(line))?.number ?? 1, lines: [], opening: true },
  ];
  for (const line of lines) {
    const match = line.code ? null : HEADING.exec(line.text);
    if (!match) {
      sections.at(-1)!.lines.push(line);
      continue;
    }
    const text = (match[4] ?? "").replace(/\s+/g, " ").trim().replace(/ #+$/, "");
    const wordEnd = text.search(/[:：{]|$/);
    const written = text.slice(0, wordEnd).trim().toLowerCase().normalize();
    const word = source.words.headings.get(fold(written)) ?? written;
    const kind = kindOf(
      { level: match[2]!.length, word, wellFormed: match[1]!.length < 4 && match[3] !== "" },
      line.number,
    );
    if (!kind) {
      sections.at(-1)!.lines.push(line);
      continue;
    }
    const rest = kind === "page" ? text : text.slice(wordEnd);
    const braces = BRACES.exec(rest);
    const title = rest
      .slice(0, braces?.index)
      .replace(/^[:：]/, "")
      .trim();
    if ((rest.startsWith("{") && braces?.index !== 0) || holdsAttributes(title, source))
      source.report.error(
        line.number,
        "The braces in this heading cannot be read. End it with, say, {#name minutes=3}.",
      );
    sections.push({
      kind,
      title,
      line: line.number,
      lines: [],
      ...readAttributes(braces?.[1] ?? "", line.number, source),
    });
  }
  for (const section of sections) dropClosingRule(section.lines);
  return sections;
}

/** Braces that are not at the end, or hold a misspelt word, would pass for part of the title and limit nothing. */
function holdsAttributes(title: string, { words }: Source): boolean {
  const [, first = ""] = /\s\{\s*([\p{L}\p{M}]+)\s*[=}]/u.exec(title) ?? [];
  const isRequired = closest(first, ["required", ...words.own.attributes.required]) !== undefined;
  return /\{\s*#/.test(title) || words.attributes.has(fold(first)) || isRequired;
}

/** Authors often rule off one section from the next. */
function dropClosingRule(lines: Line[]): void {
  const last = lines.findLastIndex((line) => !isBlank(line));
  if (last >= 0 && /^\s*([-*_])\1{2,}\s*$/.test(lines[last]!.text)) lines.length = last;
}
