// While a question is taken apart, each control character that is meant as text is held as a private-use character.

const SHIFT = 0xe200;
const hold = (text: string): string =>
  text.replace(/[\\~=#{}:]/g, (char) => String.fromCharCode(SHIFT + char.charCodeAt(0)));

export const release = (text: string): string =>
  text.replace(/[\uE200-\uE27F]/g, (char) => String.fromCharCode(char.charCodeAt(0) - SHIFT));

/** For a reader that has backslash escapes of its own. */
export const releaseEscaped = (text: string): string =>
  text.replace(/[\uE200-\uE27F]/g, (char) => {
    const plain = release(char);
    return "}#~\\".includes(plain) ? `\\${plain}` : plain;
  });

const ESCAPE = /\\[\\~=#{}:n]/g;
const FORMULA = /\\\((?:(?!\\\().){1,2000}?\\\)|\\\[(?:(?!\\\[).){1,2000}?\\\]|\$\$[^$\n]{1,2000}\$\$/;
const ESCAPE_OR_FORMULA = new RegExp(`${ESCAPE.source}|${FORMULA.source}`, "g");
const TEX_WITH_N = /^\\n(?:e|eq|u|i|ot|otin|abla|eg|mid|leq|geq|less|gtr|exists|parallel|subseteq|ewline)(?![a-z])/;

const unescaped = (pair: string): string =>
  String.fromCharCode(SHIFT + (pair === "\\n" ? "\n" : pair[1]!).charCodeAt(0));

function holdFormula(tex: string): string {
  const bare = tex.replace(ESCAPE, "");
  const spansAnswers = bare.split("{").length !== bare.split("}").length || /^\$\$\s*[~=#]|\s~\s*\$\$$/.test(bare);
  if (spansAnswers) return tex.replace(ESCAPE, unescaped);
  // An author who leaves braces bare has escaped nothing, so \\ and \{ are TeX's own.
  if (bare.includes("{")) return hold(tex.replaceAll("\\=", "="));
  return hold(tex.replace(ESCAPE, (found, at: number) => (TEX_WITH_N.test(tex.slice(at)) ? found : unescaped(found))));
}

/** Holds what is escaped, and all of a formula, where authors seldom escape anything. */
export const holdEscapes = (line: string): string =>
  line.replace(ESCAPE_OR_FORMULA, (found) => (found.length === 2 ? unescaped(found) : holdFormula(found)));
