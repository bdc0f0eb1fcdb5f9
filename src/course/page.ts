import type { Line } from "./lines.ts";
import { ESCAPE_ADVICE, markerOf, unescaped } from "./markers.ts";
import { nearMissOf } from "./near-misses.ts";
import { quote } from "./problems.ts";
import { readProse, type Source } from "./prose.ts";

export function isKey(line: Line, { words }: Source): boolean {
  const marker = markerOf(line, words);
  return marker !== undefined && (marker.type === "answer" || marker.type === "model" || marker.right);
}

/** Prose that asks nothing. A marker in it is an error, as showing it could give an answer away. */
export function readPage(lines: Line[], kind: string, source: Source): string {
  const secret = lines.find((line) => {
    const marker = markerOf(line, source.words);
    // An example's solution is there to be read, and empty boxes are a checklist.
    return isKey(line, source) || marker?.type === "hint" || (marker?.type === "solution" && kind !== "example");
  });
  if (secret) {
    const fix = isKey(secret, source)
      ? 'Put it under "## Exercise: Title" or "## Check".'
      : 'Make the page a question by adding an "Answer:" line or choices.';
    source.report.error(
      secret.number,
      `${quote(secret.text.trim())} is on a page that asks nothing. ${fix} ${ESCAPE_ADVICE}`,
    );
  }
  return readShown(lines, kind, source);
}

/** Prose that learners see before they answer. A marker that was not recognised would be shown with it. */
export function readShown(lines: Line[], kind: string, source: Source): string {
  const { report, words } = source;
  for (const line of lines) {
    const miss = markerOf(line, words) ? undefined : nearMissOf(line, words);
    if (!miss || (kind === "example" && miss.meant === "solution")) continue;
    // An exercise that is read as a page has lost its only key.
    report[kind === "exercise" && miss.meant !== "hint" ? "error" : "warning"](
      line.number,
      `Learners see this line, as ${quote(line.text.trim())} is not read as a marker. ${miss.fix} ${ESCAPE_ADVICE}`,
    );
  }
  return readProse(lines.map(unescaped), source);
}
