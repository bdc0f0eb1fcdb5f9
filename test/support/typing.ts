import type { Answer, Key } from "../../src/grading/key.ts";

// Written without the grader's parser, so that tests do not check it against itself.

/** The first accepted answer, as a learner would give it: no LaTeX, no markup, no tolerance. */
export function rightAnswer(key: Key): Answer {
  if (key.type === "choice") return key.options.filter((option) => option.right).map((option) => option.id);
  if (key.type === "open") return key.model;
  if (key.type === "gaps") return key.gaps.flatMap((gap) => rightAnswer(gap.key));
  if (key.type === "matching") return key.pairs.map(({ right }) => right);
  if (key.type === "ordering") return key.items;
  const written = key.accepted[0]!;
  if (isFormula(written)) return plainTyping(written.slice(1, -1));
  return written.replace(/^`(.*)`$/, "$1").replace(/\s*±.*/, "");
}

/** A near miss that can be read, so that it costs an attempt. */
export function wrongAnswer(key: Key): Answer {
  if (key.type === "choice") {
    const wrong = key.options.find((option) => !option.right);
    return [(wrong ?? key.options[0]!).id];
  }
  if (key.type === "open") return "Something else.";
  if (key.type === "gaps") return key.gaps.flatMap((gap) => wrongAnswer(gap.key));
  if (key.type === "matching" || key.type === "ordering") return [rightAnswer(key)].flat().reverse();
  const written = key.accepted[0]!;
  const right = rightAnswer(key) as string;
  const tolerance = /±\s*([\d.]+)(%?)/.exec(written);
  if (tolerance) {
    const margin = Number(tolerance[1]) * (tolerance[2] ? Math.abs(Number(right)) / 100 : 1);
    return String(Number(right) + 2 * margin);
  }
  if (/^[-$\d.,/ %]+$/.test(right))
    return right.replace(/\d(?=\D*$)/, (digit) => (digit === "9" ? "8" : `${+digit + 1}`));
  return isFormula(written) ? `${right}+1` : `not ${right}`;
}

const isFormula = (written: string): boolean => /^\$.+\$$/.test(written);

/** LaTeX as it is typed on a keyboard: `\frac{x+2}{3}` is `(x+2)/3`. */
export function plainTyping(latex: string): string {
  const group = (part: string): string => (/^(-?[\d.]+|-?[a-z]|\([^()]*\))$/i.test(part) ? part : `(${part})`);
  let text = latex
    .replace(/\\(left|right)/g, "")
    .replace(/\\(times|cdot)\s*/g, "*")
    .replace(/\\leq?\b/g, "<=")
    .replace(/\\geq?\b/g, ">=");
  for (let before = ""; before !== text; ) {
    before = text;
    text = text
      .replace(/\^\{([^{}]*)\}/, (_, power) => `^${group(power)}`)
      .replace(/\\sqrt\{([^{}]*)\}/, "sqrt($1)")
      .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/, (whole, top, bottom, at, all) => {
        const fraction = `${group(top)}/${group(bottom)}`;
        const besideFactor = /[\w)}]\s*$/.test(all.slice(0, at)) || /^\s*[\w(\\^]/.test(all.slice(at + whole.length));
        return besideFactor ? `(${fraction})` : fraction;
      });
  }
  return text.replace(/[\\ ]/g, "");
}
