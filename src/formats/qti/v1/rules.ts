import { type ItemContext, refuse } from "../item.ts";
import { all, child, idOf, type Node, textOf } from "../node.ts";
import { materialHtml } from "./material.ts";

/** One `respcondition`. */
export interface Rule {
  condition?: Node;
  /** The comparisons that must hold. Those under `not` are left out. */
  tests: Node[];
  score: number;
  adds: boolean;
  /** Markdown. */
  feedback: string[];
}

function testsIn(node: Node | undefined): Node[] {
  return (node?.children ?? []).flatMap((part) => {
    if (part.name === "and" || part.name === "or") return testsIn(part);
    return part.name.startsWith("var") ? [part] : [];
  });
}

/** A rubric or feedback may be meant for scorers or tutors alone. */
export const isForCandidates = ({ attributes }: Node): boolean => /^(all|candidate)$/i.test(attributes.view ?? "all");

export function readRules(item: Node, { markdown }: ItemContext): Rule[] {
  const shown = all(item, "itemfeedback").filter(isForCandidates);
  const feedback = new Map(shown.map((node) => [idOf(node), markdown(materialHtml(node))]));
  return all(child(item, "resprocessing"), "respcondition").map((rule) => {
    const condition = child(rule, "conditionvar");
    const changes = all(rule, "setvar");
    const change = changes.find((node) => /score/i.test(node.attributes.varname ?? "SCORE")) ?? changes[0];
    const action = change?.attributes.action?.toLowerCase() ?? "set";
    if (!["set", "add", "subtract"].includes(action)) refuse(`Its scoring uses "${action}", which cannot be held.`);
    const amount = /^true$/i.test(textOf(change)) ? 1 : Number(textOf(change)) || 0;
    return {
      condition,
      tests: testsIn(condition),
      score: action === "subtract" ? -amount : amount,
      adds: action !== "set",
      feedback: all(rule, "displayfeedback").flatMap((link) => feedback.get(link.attributes.linkrefid ?? "") || []),
    };
  });
}

/** The rules that test this response, with only those tests. */
export function rulesAbout(response: Node, rules: Rule[]): Rule[] {
  return rules
    .map((rule) => ({ ...rule, tests: rule.tests.filter((test) => test.attributes.respident === idOf(response)) }))
    .filter(({ tests }) => tests.length > 0);
}

export const bestScore = (rules: Rule[]): number => rules.reduce((best, { score }) => Math.max(best, score), 0);

/** The values that earn marks, in the order that the rules name them. */
export function scoringValues(rules: Rule[]): string[] {
  const tests = rules.filter(({ score }) => score > 0).flatMap((rule) => rule.tests);
  const place = (test: Node): number => Number(test.attributes.index ?? 0);
  return [...new Set(tests.toSorted((a, b) => place(a) - place(b)).map(textOf))];
}
