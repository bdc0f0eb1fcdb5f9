import type { Expression, List, Statement } from "./tree.ts";

const SYMBOLS: Record<string, string> = { "≠": "\\ne", "≤": "\\le", "≥": "\\ge" };

/** Writes what was understood, with the locale's decimal sign. */
export function toLatex(read: Statement | List, decimal: string): string {
  if ("items" in read) {
    const items = read.items.map((item) => toLatex(item, decimal)).join(decimal === "," ? ";\\ " : ",\\ ");
    return read.brackets ? `\\left${read.brackets[0]}${items}\\right${read.brackets[1]}` : items;
  }
  const signs = read.signs.map((sign) => ` ${SYMBOLS[sign] ?? sign} `);
  const latex = read.sides.map((side, index) => write(side) + (signs[index] ?? "")).join("");
  return decimal === "," ? latex.replaceAll(".", "{,}") : latex;
}

function write(expression: Expression): string {
  if (!("args" in expression)) {
    return expression.op === "name" ? expression.text : expression.text.replace(/e\+?(.*)/, " \\times 10^{$1}");
  }
  const { op, args } = expression;
  const part = (index: number): string => write(args[index]!);
  switch (op) {
    case "+":
      return args.map((term, index) => (index > 0 && term.op !== "-" ? "+" : "") + enclosed(term, "+")).join("");
    case "-":
      return `-${enclosed(args[0]!, "+", "-")}`;
    case "*":
      return args
        .map((factor) => enclosed(factor, "+", "-"))
        .reduce((left, right) => left + (/^([\d.]|\\frac)/.test(right) ? " \\cdot " : " ") + right);
    case "/":
      return `\\frac{${part(0)}}{${part(1)}}`;
    case "mixed":
      return `${part(0)}\\frac{${part(1)}}{${part(2)}}`;
    case "^":
      return `${operand(args[0]!)}^{${part(1)}}`;
    case "%":
      return `${operand(args[0]!)}\\%`;
    case "sqrt":
      return `\\sqrt{${part(0)}}`;
    case "root":
      return `\\sqrt[{${part(1)}}]{${part(0)}}`;
    case "abs":
      return `\\left|${part(0)}\\right|`;
    case "log":
      return `\\log_{${part(1)}}${bracketed(part(0))}`;
    default:
      return `\\${op}${bracketed(part(0))}`;
  }
}

const bracketed = (latex: string): string => `\\left(${latex}\\right)`;

const enclosed = (expression: Expression, ...looser: Expression["op"][]): string =>
  looser.includes(expression.op) ? bracketed(write(expression)) : write(expression);

const operand = (expression: Expression): string =>
  "args" in expression || /\de|\.e/.test(expression.text) ? bracketed(write(expression)) : write(expression);
