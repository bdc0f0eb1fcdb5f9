import type { Values } from "../../course/variants/variables.ts";
import { type Varying, variantProblem } from "../../course/variants/variant.ts";
import { round } from "../../grading/math/functions.ts";
import type { Content } from "../bank.ts";
import { type ItemContext, refuse } from "./item.ts";

/**
 * Gives what stands in a question for a drawn value: the value itself, or a variable that holds it.
 * A label names one value of a drawing, and its first word is the variable's name.
 */
export type Printer = (label: string, value: string) => string;

/** The item with one set of drawn values. */
export type Drawing = (print: Printer) => Content;

/** The `Let:` lines that draw as the source does, and their values in each drawing. */
export interface Recipe {
  lines: string[];
  draws: Values[];
}

const VARIABLE = /\{\{(\w+)\}\}/g;

export const variableName = (word: string): string =>
  word.replace(/\W/g, "_").replace(/^(?=\d|$|(pi|e|and|or|to|step|decimals)$)/, "v_");

export const asDrawn: Printer = (_, value) => value;

/** Drawings that differ only in their values become one question, by the recipe or else with a row of values for each. */
export function asVariants(drawings: Drawing[], { note }: ItemContext, recipe?: Recipe): Content {
  const names = new Map<string, string>();
  const nameOf = (label: string): string => {
    const word = variableName(label.split(" ")[0]!);
    const isTaken = (name: string): boolean => [...names.values()].includes(name);
    for (let count = 1; !names.has(label); count++) {
      const name = count === 1 ? word : `${word}_${count}`;
      if (!isTaken(name)) names.set(label, name);
    }
    return names.get(label)!;
  };
  const groups = new Map<string, { drawing: Drawing; row: Map<string, string> }[]>();
  for (const drawing of drawings) {
    const row = new Map<string, string>();
    const content = drawing((label, value) => {
      row.set(nameOf(label), value);
      return `{{${nameOf(label)}}}`;
    });
    const shape = JSON.stringify(content);
    for (const name of row.keys()) if (!shape.includes(`{{${name}}}`)) row.delete(name);
    if (!hasTwinOptions(content, row)) groups.set(shape, [...(groups.get(shape) ?? []), { drawing, row }]);
  }
  const [shape, kept] =
    [...groups].sort(([, a], [, b]) => b.length - a.length)[0] ?? refuse("Its options come out the same.");
  const byRecipe =
    recipe &&
    kept.length === drawings.length &&
    followRecipe(
      shape,
      kept.map(({ row }) => row),
      recipe,
    );
  if (byRecipe) return byRecipe;
  const used = [...kept[0]!.row.keys()];
  const twinOf = (name: string): string =>
    used.find((other) => kept.every(({ row }) => row.get(other) === row.get(name))) ?? name;
  const content = JSON.parse(shape.replace(VARIABLE, (_, name: string) => `{{${twinOf(name)}}}`)) as Content;
  const columns = used.filter((name) => twinOf(name) === name);
  const cells = kept.map(({ row }) => columns.map((name) => row.get(name)!));
  const rows = [...new Set(cells.map((row) => row.join(", ")))];
  const isHeld = content.type === "exercise" && cells.flat().every((cell) => /^[^,;`{}\n]+$/.test(cell));
  if (!isHeld || rows.length === 1) {
    if (groups.size > 1 || rows.length > 1) note("Its variants cannot be held as values, so one of them is kept.");
    return kept[0]!.drawing(asDrawn);
  }
  if (groups.size > 1) note("Variants with another text, figure or key were left out.");
  const variables = [`${columns.join(", ")} = one of ${rows.join("; ")}`];
  return { ...content, steps: content.steps.map((step) => ({ ...step, variables })) };
}

/** It holds if each printed value is one of its variables in every drawing, and its variants pass `check`. */
function followRecipe(shape: string, rows: Map<string, string>[], { lines, draws }: Recipe): Content | undefined {
  const placeholders = new Map<string, string>();
  for (const [column, first] of rows[0]!) {
    const { length: decimals } = first.split(".")[1] ?? "";
    const prints = (write: (value: number) => string): string | undefined =>
      [...draws[0]!.keys()].find((name) =>
        rows.every((row, at) => row.get(column) === write(Number(draws[at]!.get(name)))),
      );
    const fixed = decimals < 15 && prints((value) => round(value, decimals).toFixed(decimals));
    const placeholder = prints(String) ?? (fixed && `${fixed}:${decimals} decimals`);
    if (!placeholder) return undefined;
    placeholders.set(column, `{{${placeholder}}}`);
  }
  const content = JSON.parse(
    shape.replace(VARIABLE, (mark, name: string) => placeholders.get(name) ?? mark),
  ) as Content;
  if (content.type !== "exercise" || placeholders.size === 0) return undefined;
  const steps = content.steps.map((step) => ({ ...step, variables: lines }));
  return variantProblem({ questions: steps } as Varying) ? undefined : { ...content, steps };
}

function hasTwinOptions(content: Content, row: Map<string, string>): boolean {
  const filled = ({ text }: { text: string }): string =>
    text.replace(VARIABLE, (mark, name: string) => row.get(name) ?? mark);
  return (
    content.type === "exercise" &&
    content.steps.some(({ key }) => key.type === "choice" && new Set(key.options.map(filled)).size < key.options.length)
  );
}
