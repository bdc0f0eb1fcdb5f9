import { PLUS_MINUS, readAnswerLine } from "./answer-line.ts";
import type { Form } from "./key.ts";
import { countBrackets, isSum } from "./math/factors.ts";
import { isReduced } from "./math/form.ts";
import { notationOf } from "./math/notation.ts";
import { isWhole, partsOf, type Statement } from "./math/tree.ts";

// What the checker asks about one `Answer:` line.

function statementsIn(source: string): Statement[] {
  const accepted = readAnswerLine(source);
  return "tip" in accepted ? [] : accepted.statements;
}

export const isText = (source: string): boolean => statementsIn(source).length === 0;

/** A fraction such as 1/6, without a tolerance: no decimal equals it. */
export function isEndlessFraction(source: string): boolean {
  if (!/\/|frac|[\u2150-\u215e]/.test(source)) return false;
  const accepted = readAnswerLine(source);
  if ("tip" in accepted || accepted.input !== "number" || PLUS_MINUS.test(source)) return false;
  return partsOf(accepted.statements[0]!.sides[0]!).some((part) => {
    if (part.op !== "/" && part.op !== "mixed") return false;
    const [top, bottom] = partsOf(part)
      .filter(isWhole)
      .slice(-2)
      .map(({ text }) => text) as [string, string];
    // A decimal ends within four places for each digit of the denominator, or never.
    return (BigInt(top) * 10n ** BigInt(4 * bottom.length)) % BigInt(bottom) !== 0n;
  });
}

/** The fix for a number such as 1.500, which the key's notation and the author's language read differently. */
export function twoReadings(source: string, language: string): string | undefined {
  const { decimal, group } = notationOf(language);
  const [written, mark] = /(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?![\d.,]?\d)/.exec(source) ?? [];
  if (!written || source.startsWith("`") || !(mark === "." ? group === "." : decimal === ",")) return undefined;
  const whole = written.replace(/\D/g, "");
  const fraction = Number(written.replace(",", "."));
  if (Number.isNaN(fraction)) return `Write ${whole}, without separators.`;
  const unmistakable = /\.\d{3}$/.test(`${fraction}`) ? `${fraction}0` : fraction;
  return `Keys use a decimal point: write ${whole} for the whole number, or ${unmistakable} for the decimal.`;
}

/** The fix for a key that is not itself in the form that it requires. */
export function formDoubt(source: string, form: Form): string | undefined {
  const statements = statementsIn(source);
  const sides = statements.flatMap((statement) => statement.sides);
  if (form === "lowest-terms" && !sides.every(isReduced)) return "Reduce it to lowest terms.";
  if (form === "factored" && sides.some(isSum)) return "Write it as a product.";
  return form === "expanded" && statements.some(countBrackets) ? "Multiply out its brackets." : undefined;
}
