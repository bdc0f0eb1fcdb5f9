import { readFormula } from "./math/read.ts";
import { FUNCTION_NAMES } from "./math/tokens.ts";
import type { Statement } from "./math/tree.ts";

/** What a question says about the form of its answer. Its words are understood in English only. */
export interface Prompt {
  formulas: Statement[];
  asksToSimplify: boolean;
  asksToIsolate: boolean;
  asksToTranslate: boolean;
}

const MATH = /\$\$([^$]+)\$\$|(?<!\\)\$(?!\s)([^$]+)(?<![\s\\])\$(?!\d)|\\\((.+?)\\\)/;
/** A word, or punctuation, ends a formula that stands in prose without delimiters. */
const PROSE = new RegExp(
  `(?<![\\p{L}\\d\\\\+*/^({-])(?!(?:${FUNCTION_NAMES.join("|")})\\b)\\p{L}{2,}(?![\\p{L}\\d+/^)}])|[?:;\\n"“”\`]|[.,](?!\\d)`,
  "u",
);

export function readPrompt(markdown: string): Prompt {
  // Splitting leaves the prose at every fourth place, with the three groups of MATH between.
  const pieces = markdown.split(MATH).flatMap((piece, index) => (index % 4 === 0 ? piece.split(PROSE) : (piece ?? [])));
  return {
    formulas: pieces
      .map((piece) => readFormula(piece.trim().replace(/=[ ?_]*$|[.,?]$/, "")))
      .filter((formula) => "sides" in formula),
    asksToSimplify: /\b(simplify|simplest form|lowest terms)\b/i.test(markdown),
    asksToIsolate: /\b(solve|isolate|the subject|in terms of|slope.intercept form)\b/i.test(markdown),
    asksToTranslate: /\b(translate|(write|set up) (an|the) (equation|inequality))\b/i.test(markdown),
  };
}
