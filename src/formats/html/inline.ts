import { createFormulaChecker } from "../../course/formulas.ts";
import { quote } from "../../course/problems.ts";
import { VERBATIM } from "./verbatim.ts";

// Whether a mark works in Markdown depends on its neighbours, so these stand for marks until the line is whole.
export const STRONG = "\uE002";
export const EMPHASIS = "\uE003";
export const STRUCK = "\uE004";
const FORMULA_END = "\uE005";
const MARKS = [
  [STRUCK, "~~"],
  [EMPHASIS, "*"],
  [STRONG, "**"],
] as const;

/** Marks each line of a run, inside its outer space. Finished blocks are left alone. */
export const marked = (run: string, mark: string): string =>
  run
    .replaceAll(mark, "")
    .split("\n")
    .map((line) =>
      !line.trim() || line.includes("\uE010") ? line : line.replace(line.trim(), (words) => mark + words + mark),
    )
    .join("\n");

/** Writes the marks that Markdown would honour, and drops the rest. */
export function settleMarks(line: string): string {
  if (!/[\uE002-\uE005]/.test(line)) return line;
  let settled = line.replace(/\uE005(?=[\uE002-\uE004]*[\d$])/g, " ").replaceAll(FORMULA_END, "");
  for (const [mark, markdown] of MARKS) {
    const parts = settled.replaceAll(mark + mark, "").split(mark);
    settled = parts.reduce((done, part, at) => {
      if (at % 2 === 0) return done + part;
      const fails = (inner = "", outer = ""): boolean =>
        /[\p{P}\p{S}\uE000-\uE004]/u.test(inner) && /[\p{L}\p{N}]/u.test(outer);
      const works = !fails(part[0], parts[at - 1]!.at(-1)) && !fails(part.at(-1), parts[at + 1]?.[0]);
      return done + (works ? markdown + part + markdown : part);
    });
  }
  return settled;
}

export function codeSpan(source: string): string {
  const code = source.replace(/\s+/g, " ").trim();
  const ticks = longerTicks(code, 1);
  return code && (ticks.length > 1 ? `${ticks} ${code} ${ticks}` : ticks + code + ticks);
}

export const longerTicks = (code: string, least: number): string =>
  "`".repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));

const CACHED_FORMULAS = 50_000;
let cache = { check: createFormulaChecker(), uses: 0 };

/** A checker remembers every formula, so a long-running process must renew it. */
export const formulaProblem: typeof cache.check = (formula) => {
  if (++cache.uses > CACHED_FORMULAS) cache = { check: createFormulaChecker(), uses: 0 };
  return cache.check(formula);
};

/** TeX that cannot be shown becomes code, with a note. */
export function formulaMarkdown(source: string, displayMode: boolean, note: (message: string) => void): string {
  const tex = source
    .replace(/\s+/g, " ")
    .replace(/\\.|[%$]|(?<!\{)#/g, (found) => (found.length === 1 ? `\\${found}` : found))
    .replace(/(\\(?:begin|end)\{)(?:eqnarray|align)\*?\}/g, "$1aligned}")
    .replace(/\\mbox\b/g, "\\text")
    .replace(/(?<!\\)\\ $/, "")
    .trim();
  if (!tex) return "";
  if (tex.includes("`") || formulaProblem({ tex: tex.replace(VERBATIM, "1"), displayMode })) {
    note(`The formula ${quote(tex)} cannot be typeset, so it is shown as code.`);
    return codeSpan(source);
  }
  return (displayMode ? `$$${tex}$$` : `$${tex}$`) + FORMULA_END;
}

const SCRIPTS = {
  sub: { sign: "_", plain: "0123456789+-−=()", small: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎" },
  sup: { sign: "^", plain: "0123456789+-−–=()n°®™", small: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ°®™" },
};

/** Small characters where there are such, as they are the easiest to edit; otherwise a formula. */
export function scriptMarkdown(text: string, tag: keyof typeof SCRIPTS): string {
  const { sign, plain, small } = SCRIPTS[tag];
  const chars = Array.from(text, (char) => small[plain.indexOf(char)]);
  return chars.every(Boolean) ? chars.join("") : styledText(`${sign}`, text);
}

/** Text under a TeX command, for what Markdown has no mark for. */
export function styledText(command: string, text: string): string {
  const escaped = text.replace(/[\\^~`]|[{}$%#&_]/g, (char) =>
    /[\\^~`]/.test(char) ? `\\char${char.charCodeAt(0)} ` : `\\${char}`,
  );
  return `$${command}{\\text{${escaped}}}$${FORMULA_END}`;
}
