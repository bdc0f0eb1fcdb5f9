import { compile } from "../../grading/math/calculate.ts";
import { round, toFigures } from "../../grading/math/functions.ts";
import { FORMULA } from "../syntax.ts";
import { calculate, refuse, type Values } from "./variables.ts";

export const PLACEHOLDER = /\{\{([^{}\n]+)\}\}/g;
const PLACEHOLDER_OR_FORMULA = new RegExp(String.raw`${PLACEHOLDER.source}|\\\$|${FORMULA.source}`, "gm");
const FORMAT = /^(?:(\d|1[0-4]) (decimal|figure)s?|signed)$/;

export const hasPlaceholder = (text: string): boolean => text.search(PLACEHOLDER) >= 0;

function formatted(value: number, format: string | undefined): string {
  if (format === undefined) return String(value);
  const [known, digits, kind] = FORMAT.exec(format) ?? [];
  if (!known || known.startsWith("0 f"))
    refuse(`":${format}" is not a format. Use "2 decimals", "3 figures" or "signed".`);
  if (kind === "decimal") return round(value, Number(digits)).toFixed(Number(digits));
  if (!kind) return `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
  const rounded = toFigures(value, Number(digits));
  return Math.abs(rounded) >= 10 ** Number(digits) ? String(rounded) : rounded.toPrecision(Number(digits));
}

function written(inside: string, values: Values, decimal: string): string {
  const [formula = "", format] = inside.split(":").map((part) => part.trim());
  const listed = format === undefined ? values.get(formula) : undefined;
  const text = listed ?? formatted(calculate(compile(formula, new Set(values.keys())), formula, values), format);
  return String(text).replace(/^([-+ ]*\d+)\.(?=\d+(?:e[-+]\d+)?$)/, `$1${decimal}`);
}

/** A negative number gets brackets where it needs them, and TeX keeps the braces of `x^{{n}}` and `\frac{{a}}{{b}}`. */
function fillFormula(tex: string, values: Values, decimal: string): string {
  return tex.replace(PLACEHOLDER, (whole, inside: string, at: number) => {
    const [before, after] = [tex.slice(Math.max(0, at - 20), at), tex.slice(at + whole.length)];
    const plain = written(inside, values, decimal === "." ? decimal : `{${decimal}}`);
    const text = plain.replace(/(?<=^[-\d.{,}]+)e\+?(-?\d+)$/, " \\times 10^{$1}");
    if (/^[-+] /.test(text)) return text;
    if (/(?:[\^_}]|\\[dt]?frac|\\sqrt)$/.test(before) && !before.endsWith("}}")) return `{${text}}`;
    if (/\\[dt]?frac\{\{[^{}]+\}\}$/.test(tex.slice(0, at))) return `{${text}}`;
    const isRaised = /^\s*\^/.test(after);
    const follows = /(?:[-+*/]|\\cdot|\\times|\\div)\s*$|(?<!\\[a-z]*)[a-z\d)]$/i.test(before);
    return (text.startsWith("-") || text !== plain) && (isRaised || follows) ? `(${text})` : text;
  });
}

/** `decimal` is the mark that readers expect. Keys always have a point. */
export function fillText(text: string, values: Values, decimal: string): string {
  if (!text.includes("{{")) return text;
  return text.replace(PLACEHOLDER_OR_FORMULA, (whole, inside?: string) =>
    inside === undefined ? fillFormula(whole, values, decimal) : written(inside, values, decimal),
  );
}

const KEY_FIELDS = ["accepted", "answer", "units"];

/** Fills every text in a question, a task or a key, whatever its type. */
export function fill<Part>(part: Part, values: Values, decimal: string): Part {
  if (typeof part === "string") return fillText(part, values, decimal) as Part;
  if (Array.isArray(part)) return part.map((item) => fill(item, values, decimal)) as Part;
  if (typeof part !== "object" || part === null) return part;
  return Object.fromEntries(
    Object.entries(part).map(([field, value]) => [
      field,
      fill(value, values, KEY_FIELDS.includes(field) ? "." : decimal),
    ]),
  ) as Part;
}
