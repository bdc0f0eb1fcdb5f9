import { createFormulaChecker } from "../../course/formulas.ts";
import { escapeText } from "../plain-text.ts";

// OATutor's LaTeX is made by a converter from spreadsheet cells, which takes anything with an operator for maths.

/** Three letters or more with a vowel, unlike the products `Prt`, `xyz` and `abc`. */
const word = String.raw`(?<![\\a-zA-Z])(?!abc)(?=[a-zA-Z]*[aeiou])[a-zA-Z]{3,}(?:'s)?`;
const hasWord = new RegExp(word);
const wordsOutsideText = new RegExp(
  String.raw`\\(?:text\w*|math\w+|operatorname|begin|end)\{[^{}]*\}|(${word})( (?=${word}))?`,
  "g",
);

/** Undoes the converter's marks that change how a formula reads. */
export function repairLatex(latex: string): string {
  return (
    latex
      .trim()
      .replace(/\\operatorname\{([\d.]+)\}/g, "$1")
      // It drops the sign from 54*(5/9), which would then read as a mixed number.
      .replace(/(\d)\\frac/g, "$1\\cdot\\frac")
      .replace(/(\\frac\{[^{}]*\}\{[^{}]*\}) (?=\\frac)/g, "$1\\cdot")
      .replace(/(?<!\\)[%$#]/g, "\\$&")
      .replace(/\\\$\d{1,3}(?:, ?\d{3})+/g, (money) => money.replace(/, ?/g, "{,}"))
  );
}

/** What stood between `$$` and `$$`, as inline Markdown. */
export function formulaMarkdown(source: string): string {
  const [, open, inner = "", close] = /^("?)(.*?)("?)$/s.exec(source.trim())!;
  const latex = repairLatex(inner);
  const words = asWords(latex);
  return `${open}${words === undefined ? typeset(latex) : escapeText(words)}${close}`;
}

/** The plain text of what is no formula at all: `y-intercept`, `foot/12`, an amount of money, a blank to fill. */
export function asWords(latex: string): string | undefined {
  if (/^_*$/.test(latex)) return latex;
  if (/^\\\$[\d.{},]+$/.test(latex)) return latex.replace(/[\\{}]/g, "");
  const words = latex.replace(/^\\frac\{([a-z]+)\}\{(\w+)\}$/i, "$1/$2");
  return /^[a-z\d]+([-/][a-z\d]+)*$/i.test(words) && hasWord.test(words) ? words : undefined;
}

function typeset(latex: string): string {
  const formulaProblem = createFormulaChecker();
  const upright = latex.replace(wordsOutsideText, (whole, found, product) =>
    found ? `\\text{${found}}${product ? "\\cdot" : ""}` : whole,
  );
  const readable = [upright, upright.replace(/\\(left|right)\b\.?/g, "")].find(
    (tex) => !formulaProblem({ tex, displayMode: false }),
  );
  return readable ? `$${readable}$` : `\`${latex.replaceAll("`", "'")}\``;
}
