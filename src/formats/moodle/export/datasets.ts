import { drawValues, readRule, type Values } from "../../../course/variants/variables.ts";
import type { Writer } from "./writer.ts";
import { element, named } from "./xml.ts";

/** Moodle's own limit. */
const MOST_SETS = 100;

/** Moodle draws nothing itself: it picks one of the sets of values in the file. */
export function setsOf(variables: string[], { warn }: Writer): Values[] {
  const names = new Set<string>();
  const rules = variables.map((line) => readRule(line, names));
  const rows = variables.length === 1 ? /^[^=]+= *one of (.+)/.exec(variables[0]!)?.[1]?.split(";").length : undefined;
  if (rows && rows <= MOST_SETS) {
    return Array.from({ length: rows }, (_, row) => {
      const values: Values = new Map();
      rules[0]!(values, () => (row + 0.5) / rows);
      return values;
    });
  }
  warn(`Moodle gets up to ${MOST_SETS} sets of values in place of the Let: lines.`);
  const drawn = Array.from({ length: MOST_SETS }, (_, seed) => drawValues(rules, seed));
  return [...new Map(drawn.map((values) => [[...values.values()].join(), values])).values()];
}

export function datasetElement(name: string, values: string[]): string {
  return element("dataset_definition", [
    named("status", "private"),
    named("name", name),
    element("type", "calculated"),
    named("distribution", "uniform"),
    named("minimum", String(Math.min(...values.map(Number)))),
    named("maximum", String(Math.max(...values.map(Number)))),
    named("decimals", String(Math.min(9, Math.max(...values.map((value) => /\.(\d+)/.exec(value)?.[1]?.length ?? 0))))),
    element("itemcount", values.length),
    element(
      "dataset_items",
      values.map((value, at) => element("dataset_item", [element("number", at + 1), element("value", value)])),
    ),
    element("number_of_items", values.length),
  ]);
}
