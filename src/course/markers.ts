import type { Line } from "./lines.ts";
import { isNearMiss } from "./near-misses.ts";
import { fold, type Vocabulary, vocabularies } from "./words/vocabulary.ts";
import type { MarkerWord } from "./words/words.ts";

export interface Marker {
  type: MarkerWord | "option";
  /** The rest of the line. */
  text: string;
  /** An option with `[x]`. */
  right: boolean;
}

/** Bold and a number (`**Hint 2:**`) are read too: left as prose, they would give the answer away. */
const WORD =
  /^\s*([*_]{0,2})([\p{L}\p{M}]+(?:\s+[\p{L}\p{M}]+)?)(?:\s*\d+)?\s*(?:\1\s*[:：]|[:：]\s*\1|[:：](?=(.*)\1\s*$))(.*)$/su;
const OPTION = /^\s*(?:[-*+]|\d+[.)])\s*\[\s*(?:(x)\s*)?\](?!\()(.*)$/is;

export function markerOf(line: Line, words: Vocabulary): Marker | undefined {
  if (line.code) return undefined;
  const word = WORD.exec(line.text);
  const type = word && words.markers.get(fold(word[2]!));
  if (type) return { type, text: (word[3] ?? word[4]!).trim(), right: false };
  const option = OPTION.exec(line.text);
  return option ? { type: "option", text: option[2]!.trim(), right: option[1] !== undefined } : undefined;
}

/** Whether a line starts with a marker's word, or with something like one, in any language. */
export function needsEscape(line: Line): boolean {
  const word = line.code ? undefined : WORD.exec(line.text)?.[2];
  const folded = word && fold(word);
  if (folded && vocabularies.some(({ markers }) => markers.has(folded))) return true;
  return /^\s*\p{L}/u.test(line.text) && isNearMiss(line);
}

/** `\Answer:` is prose. Markdown itself drops a backslash only before punctuation, so this does it. */
export function unescaped(line: Line): Line {
  if (line.code || !/^\s*\\/.test(line.text)) return line;
  const bare = { ...line, text: line.text.replace("\\", "") };
  return needsEscape(bare) ? bare : line;
}

export const ESCAPE_ADVICE = "To show the line as it is, put a backslash in front of it.";
