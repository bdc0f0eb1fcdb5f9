import { scanLines } from "./lines.ts";
import { needsEscape } from "./markers.ts";
import { reportTo } from "./problems.ts";

/** Escapes each line that would be taken for a marker in any language, but for the first when `marker` opens it. */
export function prose(text: string, marker = ""): string {
  const lines = scanLines((marker + text).split("\n"), 0, reportTo([], ""));
  return lines
    .map((line, at) => (needsEscape(line) && !(marker && at === 0) ? line.text.replace(/\S/, "\\$&") : line.text))
    .join("\n");
}

/** For authors alone. */
export const comment = (text: string): string => `<!-- ${text.replaceAll("-->", "→").replace(/\s+/g, " ")} -->`;
