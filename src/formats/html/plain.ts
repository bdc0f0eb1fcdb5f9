import type { ChildNode, Element } from "domhandler";
import { TutorError } from "../../error.ts";
import { FORMULA_TAG } from "./parse.ts";

const DEEPEST = 300;

export const BLOCKS = new Set(
  "p div section article aside header footer blockquote figure figcaption center dl dt dd li tr td th caption table ul ol pre hr details summary h1 h2 h3 h4 h5 h6".split(
    " ",
  ),
);

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new TutorError("too-large", `Its HTML is nested more than ${DEEPEST} deep.`);
}

/** Also the twin that Canvas puts beside an equation's image, for screen readers. */
export const isHidden = ({ name, attribs }: Element): boolean =>
  ["style", "head", "template", "colgroup"].includes(name) ||
  "hidden" in attribs ||
  /display:\s*none/i.test(attribs.style ?? "") ||
  /hidden-readable|MathJax_Preview/.test(attribs.class ?? "");

/** The TeX behind an equation's image, from Canvas or from Moodle's filter. */
export function texOfImage({ attribs }: Element): string | undefined {
  const tex = attribs["data-equation-content"];
  if (tex || !/equation_image|texrender/.test(`${attribs.class} ${attribs.src?.slice(0, 300)}`)) return tex;
  return (attribs.title ?? attribs.alt)?.replace(/^LaTeX:\s*/, "");
}

/** The text that a reader sees, with line breaks. A power is written as a learner would type it. */
export function textOf(nodes: ChildNode[], depth = 0): string {
  checkDepth(depth);
  return nodes
    .map((node) => {
      if (node.type === "text") return node.data;
      if (!("attribs" in node) || isHidden(node)) return "";
      if (node.name === "br") return "\n";
      if (node.name === "img") return texOfImage(node) ?? node.attribs.alt ?? "";
      const text = textOf(node.children, depth + 1);
      if (node.name === "script") return `<script>${text}</script>`;
      if (node.name === FORMULA_TAG) return text.trim();
      if (node.name === "sup" && /^[-−]?[\d.]+$|^[a-z]$/.test(text)) return `^${text}`;
      return BLOCKS.has(node.name) ? `${text}\n` : text;
    })
    .join("");
}
