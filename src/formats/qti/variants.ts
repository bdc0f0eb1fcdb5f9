import type { Content } from "../bank.ts";
import { type ItemContext, refuse } from "./item.ts";

/**
 * Gives what stands in a question for a drawn value: the value itself, or a variable that holds it.
 * A label names one value of a drawing, and its first word is the variable's name.
 */
export type Printer = (label: string, value: string) => string;

/** The item with one set of drawn values. */
export type Drawing = (print: Printer) => Content;

const VARIABLE = /\{\{(\w+)\}\}/g;

export const asDrawn: Printer = (_, value) => value;

/** Drawings that differ only in their values become one question, with a row of values for each. */
export function asVariants(drawings: Drawing[], { note }: ItemContext): Content {
  const names = new Map<string, string>();
  const nameOf = (label: string): string => {
    const word = label
      .split(" ")[0]!
      .replace(/\W/g, "_")
      .replace(/^(?=\d|$|(pi|e|and|or)$)/, "v_");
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

function hasTwinOptions(content: Content, row: Map<string, string>): boolean {
  const filled = ({ text }: { text: string }): string =>
    text.replace(VARIABLE, (mark, name: string) => row.get(name) ?? mark);
  return (
    content.type === "exercise" &&
    content.steps.some(({ key }) => key.type === "choice" && new Set(key.options.map(filled)).size < key.options.length)
  );
}
