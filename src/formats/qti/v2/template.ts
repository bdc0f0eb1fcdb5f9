import { calculate } from "../../../course/variants/variables.ts";
import { compile } from "../../../grading/math/calculate.ts";
import { round } from "../../../grading/math/functions.ts";
import { idOf, type Node, textOf } from "../node.ts";
import { type Recipe, variableName } from "../variants.ts";
import type { Session } from "./session.ts";

// Template processing as `Let:` lines. Whatever has no counterpart gives undefined, and its draws are stored instead.

type Names = Map<string, string>;

const SIGNS = new Map(
  Object.entries({
    ...{ sum: "+", subtract: "-", product: "*", divide: "/", power: "^", and: "and", or: "or" },
    ...{ lt: "<", lte: "<=", gt: ">", gte: ">=", match: "==", equal: "==" },
  }),
);
const FUNCTIONS = new Map(
  Object.entries({
    ...{ integerModulus: "mod", truncate: "trunc", round: "round", min: "min", max: "max", not: "not" },
    ...{ gcd: "gcd", lcm: "lcm", log: "log10", signum: "sign" },
  }),
);

const literal = (text = ""): string | undefined => (Number.isFinite(Number(text || "none")) ? text : undefined);
const isWhole = (parts: (string | undefined)[]): parts is string[] => !parts.includes(undefined);

function formula(node: Node | undefined, names: Names, isInner = false): string | undefined {
  if (!node) return undefined;
  const { name, attributes } = node;
  const bracketed = (text: string): string => (isInner ? `(${text})` : text);
  if (name === "variable") return names.get(idOf(node));
  if (name === "baseValue") return literal(textOf(node))?.replace(/^-.*/, bracketed);
  if (name === "mathConstant") return attributes.name === "pi" ? "pi" : "e";
  if (name === "integerToFloat") return formula(node.children[0], names, isInner);
  const sign = (attributes.toleranceMode ?? "exact") === "exact" && SIGNS.get(name);
  const operands = node.children.map((child) => formula(child, names, Boolean(sign) || name === "integerDivide"));
  if (operands.length === 0 || !isWhole(operands)) return undefined;
  if (sign) return bracketed(operands.join(` ${sign} `));
  if (name === "integerDivide") return `floor(${operands.join(" / ")})`;
  if (name === "roundTo" && literal(attributes.figures))
    return `${attributes.roundingMode === "decimalPlaces" ? "round" : "sigfig"}(${operands[0]}, ${attributes.figures})`;
  const called = name === "mathOperator" ? (FUNCTIONS.get(attributes.name!) ?? attributes.name) : FUNCTIONS.get(name);
  return called && `${called}(${operands.join(", ")})`;
}

function draw({ name, attributes, children: [inner] }: Node, names: Names): string | undefined {
  const bounds = (...texts: (string | undefined)[]): (string | undefined)[] =>
    texts.map((text = "0") => literal(text) ?? names.get(text.replace(/[{}]/g, "")));
  if (name === "randomInteger") {
    const range = bounds(attributes.min, attributes.max, attributes.step ?? "1");
    return isWhole(range) ? `${range[0]} to ${range[1]}${range[2] === "1" ? "" : ` step ${range[2]}`}` : undefined;
  }
  if (name === "roundTo" && inner?.name === "randomFloat" && attributes.roundingMode === "decimalPlaces") {
    const range = bounds(inner.attributes.min, inner.attributes.max, attributes.figures);
    // Our range counts from its start, and a rounded one from zero.
    const isOnGrid = round(Number(range[0]), Number(range[2])) === Number(range[0]);
    return isWhole(range) && isOnGrid ? `${range[0]} to ${range[1]} decimals ${range[2]}` : undefined;
  }
  const listed =
    inner?.children.map((value) => (value.name === "baseValue" ? literal(textOf(value)) : undefined)) ?? [];
  return name === "random" && listed.length > 0 && isWhole(listed) ? `one of ${listed.join("; ")}` : undefined;
}

/** Each formula must give, in every session, what the item's own rule gave. */
export function recipeOf(template: Node, sessions: Session[]): Recipe | undefined {
  const names: Names = new Map();
  const recipe: Recipe = { lines: [], draws: sessions.map(() => new Map()) };
  for (const rule of template.children) {
    const [expression] = rule.children;
    const derived = formula(expression, names);
    const isKey = rule.name === "setCorrectResponse";
    if (rule.name === "templateConstraint" && derived) {
      recipe.lines.push(derived);
      continue;
    }
    if (isKey && expression?.name === "variable" && derived) continue;
    const written = derived ?? (expression && draw(expression, names));
    const name = variableName(isKey ? idOf(rule).toLowerCase() : idOf(rule));
    if (!written || !(isKey || rule.name === "setTemplateValue") || [...names.values()].includes(name))
      return undefined;
    const calculation = derived && compile(derived, new Set(names.values()));
    for (const [at, { start }] of sessions.entries()) {
      const [value, values] = [(isKey ? start.correct : start.values).get(idOf(rule)), recipe.draws[at]!];
      if (typeof value !== "number" || (calculation && calculate(calculation, written, values) !== value))
        return undefined;
      values.set(name, value);
    }
    names.set(isKey ? ` ${name}` : idOf(rule), name);
    recipe.lines.push(`${name} = ${written}`);
  }
  return recipe;
}
