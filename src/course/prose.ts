import { posix } from "node:path";
import type { CourseFiles } from "./course.ts";
import { isBlank, type Line } from "./lines.ts";
import { extensionOf, isWebAddress, mediaPath, mediaTypes } from "./media.ts";
import { didYouMean, sha256 } from "./names.ts";
import { quote, type Report } from "./problems.ts";
import { CODE_SPAN, FORMULA, type Formula, formulaIn } from "./syntax.ts";

/** What all of a course's prose shares. */
export interface Library {
  files: CourseFiles;
  /** Filled in as figures are met. */
  media: Record<string, string>;
  /** The tables and networks that topics name, also filled in as they are met. */
  diagnosisFiles: Set<string>;
  reportOn(file: string): Report;
  /** Says why a formula cannot be shown. Without it formulas go unread, which is much faster. */
  formulaProblem?: (formula: Formula) => string | undefined;
}

/** The file being read. */
export interface Source {
  file: string;
  report: Report;
  library: Library;
}

const LINK =
  /(?<bang>!?)\[(?<label>(?:\\.|[^[\]\\]|\[[^[\]]*\]){0,2000})\](?:\((?<target>(?:[^()\n]|\([^()\n]*\)){0,2000})\)|(?=[[(]))/;
const INLINE = new RegExp(
  [
    FORMULA.source,
    /\\./.source,
    CODE_SPAN.source,
    LINK.source,
    /(?<stray>\$\$)|(?<html><(?:img|video|iframe)\s)/.source,
  ].join("|"),
  "gm",
);
const LINKS_ONLY = /\]\(|!\[|<(?:img|video|iframe)\s/;

const joinLines = (lines: Line[]): string => lines.map((line) => line.text).join("\n");

/** Joins lines into Markdown, and checks the figures, links and formulas in them. */
export function readProse(lines: Line[], source: Source): string {
  const text = joinLines(lines)
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (source.library.formulaProblem || LINKS_ONLY.test(text)) {
    let start = 0;
    for (let end = 0; end <= lines.length; end++) {
      if (end < lines.length && !lines[end]!.code && !isBlank(lines[end]!)) continue;
      if (end > start) checkParagraph(lines.slice(start, end), source);
      start = end + 1;
    }
  }
  return text;
}

/** The addresses of the figures and videos in Markdown that has been read. */
export function figuresIn(markdown: string): string[] {
  if (!markdown.includes("![")) return [];
  return [...markdown.matchAll(INLINE)].flatMap(({ groups }) =>
    groups!.bang && groups!.target ? [addressIn(groups!.target)] : [],
  );
}

function checkParagraph(lines: Line[], source: Source): void {
  const { report, library } = source;
  const text = joinLines(lines);
  let row = 0;
  let rowEnd = lines[0]!.text.length;
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(text); match; match = INLINE.exec(text)) {
    while (match.index > rowEnd) rowEnd += lines[++row]!.text.length + 1;
    const line = lines[row]!.number;
    const formula = formulaIn(match);
    const { bang, label, target, stray, html } = match.groups!;
    if (formula) {
      const problem = library.formulaProblem?.(formula);
      if (problem) report.error(line, problem);
    } else if (stray) {
      report.warning(
        line,
        'This "$$" has no partner in its paragraph. Close the formula, or write \\$ for a dollar sign.',
      );
    } else if (html) {
      report.warning(line, "HTML is shown as plain text. Write ![what it shows](file) for a figure or a video.");
    } else if (bang) {
      checkFigure(label!, target, line, source);
    } else if (label?.includes("![")) {
      INLINE.lastIndex = match.index + 1;
    } else if (target !== undefined && !isWebAddress(addressIn(target))) {
      report.warning(
        line,
        `The link to ${quote(target)} leads nowhere in a lesson. Use an https:// address, or write \\[ if it is no link.`,
      );
    }
  }
}

const withoutTitle = (target: string): string =>
  target
    .trim()
    .replace(/\s("[^"]*"|'[^']*')$/, "")
    .trim();

const addressIn = (target: string): string =>
  withoutTitle(target)
    .replace(/^<(.*)>$/, "$1")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");

function checkFigure(alt: string, target: string | undefined, line: number, source: Source): void {
  const { file, report, library } = source;
  if (!alt.trim())
    report.warning(line, "This figure has no alt text. Say what it shows, for those who cannot see it: ![here](…).");
  const address = addressIn(target ?? "");
  const path = mediaPath(file, address);
  const bytes = library.files.get(path);
  if (!target || !address) {
    report.error(
      line,
      "This figure names no file. Write ![what it shows](file), with the file in the course's folder.",
    );
  } else if (isWebAddress(address)) {
    report.warning(
      line,
      `${quote(address)} is on another site, so learners get a link to it. To show it, copy it into the course's folder.`,
    );
  } else if (/^(?!<).*\s/.test(withoutTitle(target))) {
    report.error(line, `A path with a space needs angle brackets. Write (<${address}>).`);
  } else if (/^(\.\.\/|[a-z]+:)/i.test(path) || /^[a-z]+:/i.test(address)) {
    report.error(
      line,
      `${quote(address)} is outside the course's folder. Copy it in, and give its path from this file.`,
    );
  } else if (!mediaTypes.has(extensionOf(path))) {
    report.error(
      line,
      `${quote(address)} is not a figure or video that browsers show. Convert it to one of: ${[...mediaTypes.keys()].join(", ")}.`,
    );
  } else if (bytes) {
    library.media[path] ??= `${sha256(bytes)}.${extensionOf(path)}`;
  } else {
    report.error(line, `The figure ${quote(address)} is missing. ${missingFileAdvice(address, source)}`);
  }
}

export function missingFileAdvice(address: string, { file, library }: Source): string {
  const nearby = [...library.files.keys()].map((other) => posix.relative(`/${posix.dirname(file)}`, `/${other}`));
  const moved = nearby.find((other) => posix.basename(other) === posix.basename(mediaPath(file, address)));
  return didYouMean(moved ?? address, nearby, "Add it, or give its path from this file.");
}
