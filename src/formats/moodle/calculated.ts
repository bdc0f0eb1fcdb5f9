import { decodeHTMLStrict } from "entities";
import { decimal } from "../answer-lines.ts";
import { verbatim } from "../html/verbatim.ts";
import { type Dataset, Refusal } from "./model.ts";
import { numberIn } from "./numbers.ts";

/** A calculated question's wildcards, as our variables. */
export interface Wildcards {
  /** The `Let:` lines. */
  variables: string[];
  /** Moodle's `{a} * pi()` as `a * pi`. */
  formula(source: string): string;
  /** Turns the `{a}` and `{=…}` of a text into placeholders. */
  fill(text: string): string;
}

const WILDCARD = /\{([^{}]+)\}/g;
/** Our placeholders keep TeX's braces by themselves. */
const GROUPED = /(?<=[\^_]|\\sqrt)\{(\{\w+\})\}/g;
const FORMULA_OR_WILDCARD = /\{=((?:[^{}]|\{[^{}]*\}){1,2000})\}|\{([^{}]+)\}/g;

export function wildcardsOf(datasets: Dataset[]): Wildcards {
  const names = new Map<string, string>();
  for (const { name } of datasets) {
    let ours = name.replace(/\W/g, "_").replace(/^(?![a-z])/i, "v");
    while (/^(e|pi|and|or|to|step)$/.test(ours) || [...names.values()].includes(ours)) ours += "_";
    names.set(name, ours);
  }
  const formula = (source: string): string =>
    decodeHTMLStrict(source)
      .replace(/\b[a-z]\w*(?=\s*\()/gi, (name) => name.toLowerCase())
      .replace(/\bpi\s*\(\s*\)/g, "pi")
      .replaceAll("**", "^")
      .replace(WILDCARD, (whole, name: string) => {
        if (!names.has(name)) throw new Refusal(`Its formula uses ${whole}, which has no values.`);
        return names.get(name)!;
      })
      .replace(/\s+/g, " ")
      .trim();
  const fill = (text: string): string =>
    text
      .replace(GROUPED, (whole, inner: string) => (names.has(inner.slice(1, -1)) ? inner : whole))
      .replace(FORMULA_OR_WILDCARD, (whole, source: string | undefined, name: string) => {
        const value = source ? formula(source) : names.get(name);
        return value ? verbatim(`{{${value}}}`) : whole;
      });
  return { variables: letLines(datasets, names), formula, fill };
}

/** Moodle only ever asks the sets that the teacher generated, which may have been picked to fit together. */
function letLines(datasets: Dataset[], names: Map<string, string>): string[] {
  const plain = (value: string): string => (/^-?\d+\.\d+$/.test(value) ? value : decimal(numberIn(value)));
  const listed = datasets.filter(({ values }) => values.length > 0);
  const count = Math.min(...listed.map(({ values }) => values.length));
  const rows = listed[0]?.values
    .slice(0, count)
    .map((_, at) => listed.map(({ values }) => plain(values[at]!)).join(", "));
  return [
    ...(rows
      ? [`${listed.map(({ name }) => names.get(name)).join(", ")} = one of ${[...new Set(rows)].join("; ")}`]
      : []),
    ...datasets
      .filter(({ values }) => values.length === 0)
      .map(
        ({ name, min, max, decimals }) => `${names.get(name)} = ${plain(min)} to ${plain(max)} decimals ${decimals}`,
      ),
  ];
}
