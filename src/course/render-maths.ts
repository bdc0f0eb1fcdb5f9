import katex from "katex";
import type MarkdownIt from "markdown-it";
import { FORMULA, type Formula, formulaIn, KATEX_OPTIONS } from "./syntax.ts";

const FORMULA_HERE = new RegExp(FORMULA.source, "my");

function matchAt(text: string, position: number): RegExpExecArray | null {
  FORMULA_HERE.lastIndex = position;
  return FORMULA_HERE.exec(text);
}

/** Finds formulas with the checker's own pattern, so that what was checked is what is shown. */
export function maths(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("escape", "formula", (state, silent) => {
    const match = matchAt(state.src, state.pos);
    if (!match || state.pos + match[0].length > state.posMax) return false;
    if (!silent) state.push("formula", "", 0).meta = formulaIn(match);
    state.pos += match[0].length;
    return true;
  });

  // A display formula on lines of its own is taken whole, or a line of it that starts with "-" would start a list.
  markdown.block.ruler.before(
    "table",
    "formula",
    (state, first, end, silent) => {
      const start = state.bMarks[first]! + state.tShift[first]!;
      if (state.sCount[first]! - state.blkIndent >= 4 || !/^(\$\$|\\\[)/.test(state.src.slice(start, start + 2)))
        return false;
      const source = matchAt(state.src, start)?.[0];
      if (!source || /\n\s*\n/.test(source)) return false;
      const next = first + source.split("\n").length;
      if (next > end || state.src.slice(start + source.length, state.eMarks[next - 1]).trim()) return false;
      // Read again from the lines, which leave out the marks of a quote around the formula.
      const match = matchAt(state.getLines(first, next, state.blkIndent, false).trim(), 0);
      if (!match) return false;
      if (silent) return true;
      state.push("formula", "", 0).meta = formulaIn(match);
      state.line = next;
      return true;
    },
    { alt: ["paragraph", "blockquote", "list"] },
  );

  markdown.renderer.rules.formula = (tokens, index) => {
    const { tex, displayMode }: Formula = tokens[index]!.meta;
    // Fractions shrunk to fit a line are hard to read on a phone, and nested ones impossible. \tfrac stays small.
    const sized = !displayMode && tex.includes("\\frac") ? `\\displaystyle ${tex}` : tex;
    try {
      return katex.renderToString(sized, { ...KATEX_OPTIONS, displayMode, output: "htmlAndMathml" });
    } catch {
      // `check` names the fault; a learner is best served by the source.
      return `<code class="katex-error">${markdown.utils.escapeHtml(tex)}</code>`;
    }
  };
}
