import type { Key } from "./key.ts";

/** Where a gap stands in a question's Markdown. Gaps count from 1. */
export const gapMark = (number: number): string => `[[${number}]]`;

const GAP_MARK = /(?<!\\)\[\[(\d{1,3})\]\]/g;

export const replaceGapMarks = (markdown: string, by: (number: number) => string): string =>
  markdown.replace(GAP_MARK, (_, number: string) => by(Number(number)));

export const gapNumbersIn = (markdown: string): number[] =>
  [...markdown.matchAll(GAP_MARK)].map((mark) => Number(mark[1]));

/** A gap that cannot be filled in here. Its number is that of its answer in `answerText`. */
const blank = (number: number): string => `(${number}) ……`;

/** A question's text for reading, and not for answering. */
export const withBlanks = ({ text, key }: { text: string; key: Key }): string =>
  key.type === "gaps" ? replaceGapMarks(text, blank) : text;

/** Stands for a gap in rendered HTML: one private-use character, which neither Markdown nor highlighting can split. */
export const gapSlot = (number: number): string => String.fromCharCode(0xf700 + number);

/** An answer holds at most this many entries. */
export const MAX_PARTS = 100;
