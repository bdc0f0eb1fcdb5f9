import { FileError } from "../../files/file-error.ts";
import { quote } from "../problems.ts";
import { type NetworkDraft, type NodeDraft, nameRow, rowCount, type TableDraft } from "./assemble.ts";
import { Tokens } from "./tokens.ts";

// Commas are optional, and a state may be called `Asy/Patch` or `>=7.5`.
const TOKEN = /[\s,]+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("[^"\n]*"|[{}()[\];|]|[^\s,{}()[\];|]+)/g;

type RowDraft = { given: string[]; values: string[]; line: number };

/** The Bayesian Interchange Format, as bnlearn, pgmpy, aGrUM and JavaBayes write it. */
export function readBif(text: string): NetworkDraft {
  const tokens = new Tokens(text, TOKEN);
  const draft: NetworkDraft = { nodes: [], tables: [] };
  while (tokens.next !== undefined) {
    if (tokens.accept("network")) tokens.skipPast("}");
    else if (tokens.accept("variable")) draft.nodes.push(readVariable(tokens));
    else if (tokens.accept("probability")) draft.tables.push(readProbability(tokens));
    else throw tokens.unexpected('"network", "variable" or "probability"');
  }
  return draft;
}

function readVariable(tokens: Tokens): NodeDraft {
  const node: NodeDraft = { line: tokens.line, name: tokens.name(), states: [] };
  tokens.expect("{");
  while (!tokens.accept("}")) {
    if (tokens.accept("property")) tokens.skipPast(";");
    else {
      for (const token of ["type", "discrete", "["]) tokens.expect(token);
      const count = tokens.name("the number of states");
      for (const token of ["]", "{"]) tokens.expect(token);
      node.states = tokens.names("}");
      if (Number(count) !== node.states.length)
        throw new FileError(
          node.line,
          `${quote(node.name)} lists ${node.states.length} states, not ${count}. Make them agree.`,
        );
      tokens.accept(";");
    }
  }
  return node;
}

function readProbability(tokens: Tokens): TableDraft {
  const { line } = tokens;
  tokens.expect("(");
  const [name = "", ...parents] = tokens.names(")", "|");
  const rows: RowDraft[] = [];
  let whole: string[] | undefined;
  let fallback: string[] | undefined;
  tokens.expect("{");
  while (!tokens.accept("}")) {
    if (tokens.accept("property")) tokens.skipPast(";");
    else if (tokens.accept("table")) whole = tokens.names(";");
    else if (tokens.accept("default")) fallback = tokens.names(";");
    else if (tokens.accept("(")) rows.push({ line: tokens.line, given: tokens.names(")"), values: tokens.names(";") });
    else throw tokens.unexpected('"table", or a row such as "(yes) 0.1, 0.9;"');
  }

  function entries({ states }: NodeDraft, nodes: NodeDraft[]): string[] {
    const count = rowCount(nodes);
    // A `table` runs the other way: the variable's own state is slowest.
    if (whole) return whole.map((_, at, all) => all[(at % states.length) * count + Math.floor(at / states.length)]!);
    const given = new Map<number, string[]>();
    for (const row of rows) {
      const index = indexOf(row, nodes);
      if (given.has(index) || row.values.length !== states.length)
        throw new FileError(
          row.line,
          `Give ${quote(name)} one row of ${states.length} numbers${nameRow(index, nodes)}.`,
        );
      given.set(index, row.values);
    }
    return Array.from({ length: count }, (_, index) => {
      const values = given.get(index) ?? fallback;
      if (values?.length === states.length) return values;
      throw new FileError(
        line,
        `${quote(name)} has no row of ${states.length} numbers${nameRow(index, nodes)}. Add one.`,
      );
    }).flat();
  }
  return { name, parents, line, entries };
}

function indexOf({ given, line }: RowDraft, parents: NodeDraft[]): number {
  if (given.length !== parents.length)
    throw new FileError(line, `This row names ${given.length} states. Name ${parents.length}: one for each parent.`);
  return parents.reduce((index, { name, states }, at) => {
    if (!states.includes(given[at]!))
      throw new FileError(line, `${quote(name)} has no state ${quote(given[at]!)}. Use one of: ${states.join(", ")}.`);
    return index * states.length + states.indexOf(given[at]!);
  }, 0);
}
