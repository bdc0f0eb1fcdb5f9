import katex from "katex";
import { quote } from "./problems.ts";
import { type Formula, KATEX_OPTIONS } from "./syntax.ts";

/** Letters, digits and plain operators, which cannot fail. Most formulas hold nothing else. */
const PLAIN = /^[a-z\d\s+\-*/=<>()[\].,:;!|]*$/i;

/** Says why KaTeX cannot show a formula, trying each distinct one once. */
export function createFormulaChecker(): (formula: Formula) => string | undefined {
  const known = new Map<string, string | undefined>();
  return (formula) => {
    if (PLAIN.test(formula.tex)) return undefined;
    // Which digits a number has makes no difference, and exercises often differ in nothing else.
    const shape = `${formula.displayMode} ${formula.tex.replace(/(?<!#)\d/g, "1")}`;
    if (!known.has(shape)) known.set(shape, reasonOf(formula));
    const reason = known.get(shape);
    return (
      reason &&
      `The formula ${quote(formula.tex)} cannot be read (${reason}). Correct it, or write \\$ for a dollar sign.`
    );
  };
}

function reasonOf({ tex, displayMode }: Formula): string | undefined {
  if (/(?<!\\)%.*$/.test(tex)) return "% hides the rest of it; write \\%";
  try {
    katex.renderToString(tex, { ...KATEX_OPTIONS, displayMode, output: "mathml" });
    return undefined;
  } catch (error) {
    return error instanceof katex.ParseError ? error.rawMessage : "it is nested too deeply";
  }
}
