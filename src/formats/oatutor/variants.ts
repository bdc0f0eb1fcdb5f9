import { variantProblem } from "../../course/variants/variant.ts";
import type { TaskDraft } from "../../course/write.ts";
import type { Key } from "../../grading/key.ts";
import type { Problem, SourceHint } from "./content.ts";

const PLAIN_VALUE = /^[\p{L}\d./ -]+$/u;
const NAME = /^[a-z_]\w*$/i;

const withSubHints = (hints: SourceHint[]): SourceHint[] =>
  hints.flatMap((hint) => [hint, ...withSubHints(hint.subHints ?? [])]);

/** The problem's lists of values, if they make rows that one `Let:` line can hold. */
export function columnsOf(problem: Problem): Map<string, string[]> | undefined {
  const parts = [problem, ...problem.steps, ...withSubHints(problem.steps.flatMap(({ hints }) => hints))];
  const lists = parts.flatMap(({ variabilization }) => Object.entries(variabilization));
  const columns = new Map(lists);
  const rows = Math.max(0, ...lists.map(([, values]) => values.length));
  const fits = ([name, values]: [string, string[]]): boolean =>
    NAME.test(name) &&
    [1, rows].includes(values.length) &&
    values.every((value) => PLAIN_VALUE.test(value)) &&
    String(values) === String(columns.get(name));
  return rows > 1 && lists.every(fits) ? columns : undefined;
}

/** A number stands for each variable during conversion, which would take a placeholder's braces for TeX. */
export const standIn = (columns: Map<string, string[]>, name: string): string =>
  String(918_273_000 + [...columns.keys()].indexOf(name));

/** Nothing, if some row would not make a sound question. */
export function withPlaceholders(task: TaskDraft, columns: Map<string, string[]>): TaskDraft | undefined {
  const [names, lists] = [[...columns.keys()], [...columns.values()]];
  const json = names.reduce(
    (text, name) => text.replaceAll(standIn(columns, name), `{{${name}}}`),
    JSON.stringify(task),
  );
  if (json === JSON.stringify(task)) return undefined;
  const longest = lists.find(({ length }) => length > 1)!;
  const rows = longest.map((_, row) => lists.map((values) => values[row] ?? values[0]).join(", "));
  const variables = [`${names.join(", ")} = one of ${rows.join("; ")}`];
  const draft: TaskDraft = JSON.parse(json);
  const questions = draft.questions.map((question) => ({ ...question, variables }));
  // A draft's options lack only their ids, which variants do not use.
  const checked = questions as { key: Key; hints: { text: string; key?: Key }[] }[];
  return variantProblem({ ...draft, questions: checked }) ? undefined : { ...draft, questions };
}
