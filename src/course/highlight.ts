import { createRequire } from "node:module";
import type { HLJSApi } from "highlight.js";

const require = createRequire(import.meta.url);

/** Longer code is shown plain, as some grammars take quadratic time. */
const MOST_CHARACTERS = 20_000;

/** Code as HTML, or nothing if it is to be shown plain. The library is slow to load, so only code that names its language loads it. */
export function highlight(code: string, language: string): string {
  if (!language || code.length > MOST_CHARACTERS) return "";
  const library: HLJSApi = require("highlight.js");
  return library.getLanguage(language) ? library.highlight(code, { language, ignoreIllegals: true }).value : "";
}
