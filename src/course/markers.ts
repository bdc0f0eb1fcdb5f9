import type { Line } from "./lines.ts";

export interface Marker {
  type: "answer" | "hint" | "solution" | "credit" | "option";
  /** The rest of the line. */
  text: string;
  /** An option with `[x]`. */
  right: boolean;
}

/** Bold and a number (`**Hint 2:**`) are read too: left as prose, they would give the answer away. */
const WORD =
  /^\s*([*_]{0,2})(answer|hint|solution|credit)(?:\s*\d+)?\s*(?:\1\s*[:：]|[:：]\s*\1|[:：](?=(.*)\1\s*$))(.*)$/is;
const OPTION = /^\s*(?:[-*+]|\d+[.)])\s*\[\s*(?:(x)\s*)?\](?!\()(.*)$/is;

const NEAR_MISS =
  /^[\s>*_-]*(?:(?:correct |right |the )?(?:answers?|ans|hints?|solutions?)[\s*_]*[:=]|#+\s*(?:answer|hint|solution)s?\b)/i;

/** Not a marker, but likely meant as one: `Correct answer:`, `> Hint:`, `### Solution`. */
export const looksSecret = (line: Line): boolean => !line.code && NEAR_MISS.test(line.text);

export function markerOf(line: Line): Marker | undefined {
  if (line.code) return undefined;
  const word = WORD.exec(line.text);
  if (word) return { type: word[2]!.toLowerCase() as Marker["type"], text: (word[3] ?? word[4]!).trim(), right: false };
  const option = OPTION.exec(line.text);
  return option ? { type: "option", text: option[2]!.trim(), right: option[1] !== undefined } : undefined;
}

/** `\Answer:` is prose. Markdown itself drops a backslash only before punctuation, so this does it. */
export function unescaped(line: Line): Line {
  if (line.code || !/^\s*\\/.test(line.text)) return line;
  const text = line.text.replace("\\", "");
  return WORD.test(text) || (/^\s*\w/.test(text) && NEAR_MISS.test(text)) ? { ...line, text } : line;
}

export const ESCAPE_ADVICE = "To show the line as it is, put a backslash in front of it.";
