import { escapeUTF8 } from "entities";
import { decimal } from "../../answer-lines.ts";
import { refuse } from "../item.ts";
import { idOf, innerHtml, type Node, openTag, rawText, textOf } from "../node.ts";
import type { Printer } from "../variants.ts";
import { listOf, numberIn, type Single } from "./expression.ts";
import { isShown, type Session } from "./session.ts";

export const isForLearners = (rubric: Node): boolean => /candidate/.test(rubric.attributes.view ?? "candidate");

/** Whether the learner sees it before answering. */
export function isVisible(node: Node, { start }: Session): boolean {
  if (node.name === "rubricBlock") return isForLearners(node);
  return /^(feedback|template)(Block|Inline)$/.test(node.name) || node.attributes.templateIdentifier
    ? isShown(node, start)
    : true;
}

/** What is inside `node`, as HTML. `special` may give the HTML for an interaction or a part of one. */
export function bodyHtml(
  node: Node | undefined,
  session: Session,
  print: Printer,
  special?: (node: Node) => string | undefined,
): string {
  const { values } = session.start;
  const replace = (part: Node): string | undefined => {
    if (!isVisible(part, session)) return "";
    const given = special?.(part);
    if (given !== undefined) return given;
    if (/^(rubricBlock|feedbackBlock|templateBlock|contentBody)$/.test(part.name))
      return `<div>${innerHtml(part, replace)}</div>`;
    if (/^(feedback|template)Inline$/.test(part.name)) return innerHtml(part, replace);
    if (/^(stylesheet|catalogInfo)$/.test(part.name)) return "";
    if (part.name === "object") return embedded(part);
    if (part.name === "printedVariable") {
      const isDrawn = session.declarations.get(idOf(part))?.name === "templateDeclaration";
      // Feedback may quote the learner's answer or marks, which are not known here.
      if (!isDrawn && node?.name !== "itemBody") return "…";
      if (!isDrawn)
        return (
          listOf(values.get(idOf(part)))
            .map((value) => escapeUTF8(String(value)))
            .join() || "…"
        );
      const { index, format, base, delimiter = "; " } = part.attributes;
      const list = listOf(values.get(idOf(part)));
      const chosen = index ? listOf(list[numberIn(index, session.start) - 1]) : list;
      return print(
        [idOf(part), format, base, index].join(" ").trim(),
        chosen.map((value) => formatted(value, part)).join(delimiter),
      );
    }
    if (part.name === "math" && part.children.length === 1 && part.children[0]!.name === "mi")
      return mathVariable(part.children[0]!);
    const value = /^[mc]i$/.test(part.name) ? mathVariable(part) : undefined;
    return value && `<mn>${value}</mn>`;
  };
  /** Some editors write `list[i]`, counting from 0. */
  const mathVariable = (identifier: Node): string | undefined => {
    const [, name = "", index] = /^([^[]*)(?:\[(\w+)\])?$/.exec(textOf(identifier)) ?? [];
    if (session.declarations.get(name)?.attributes.mathVariable !== "true") return undefined;
    const value = listOf(values.get(name))[numberIn(index, session.start)];
    return print(
      `${name} ${index ?? ""}`.trim(),
      formatted(value ?? refuse(`Its variable ${name} has no value.`), identifier),
    );
  };
  const isEscapedHtml =
    node?.children.length === 0 && /^<(p|div)[ >]/.test(textOf(node)) && textOf(node).includes("</");
  return isEscapedHtml ? rawText(node) : innerHtml(node, replace);
}

function embedded(object: Node): string {
  const { data, type = "" } = object.attributes;
  const name = /^(audio|video)/.exec(type)?.[0];
  if (name) return `${openTag({ name, attributes: { src: data } })}</${name}>`;
  if (type.startsWith("image")) return openTag({ name: "img", attributes: { src: data, alt: textOf(object) } });
  return refuse(`It embeds ${data}, which cannot be shown here.`);
}

/** As a `printedVariable` asks, in the manner of C's printf. */
function formatted(value: Single, { attributes }: Node): string {
  if (typeof value !== "number") return String(value);
  if (attributes.base && attributes.base !== "10") return inBase(value, attributes.base);
  if (!attributes.format) return decimal(value);
  return attributes.format.replace(/%[-+ #\d]*(?:\.(\d))?([a-z])/i, (_, digits = "6", kind: string) => {
    if (/[id]/.test(kind)) return String(Math.trunc(value));
    if (/f/i.test(kind)) return value.toFixed(Number(digits));
    return /e/i.test(kind)
      ? value.toExponential(Number(digits))
      : decimal(Number(value.toPrecision(Number(digits) || 1)));
  });
}

export function inBase(value: number, base: string): string {
  return Number(base) >= 2 && Number(base) <= 36
    ? value.toString(Number(base)).toUpperCase()
    : refuse(`It uses the number base ${base}.`);
}
