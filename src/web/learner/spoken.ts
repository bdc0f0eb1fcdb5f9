import { entry } from "../languages/formats.ts";
import type { Strings } from "../shared/strings.ts";

type Words = Strings["maths"];

/** Brackets keep the extent of a part with several symbols: "(x + 1) over 2". */
const grouped = (node: Element, words: Words): string =>
  node.childElementCount > 1 && node.localName === "mrow" ? `(${say(node, words)})` : say(node, words);

function say(node: Node, words: Words): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.localName === "annotation" || node.getAttribute("aria-hidden") === "true") return "";
  if (node instanceof HTMLImageElement) return node.alt;
  const phrase = entry<(...parts: string[]) => string>(words, node.localName);
  if (phrase) return phrase(...[...node.children].map((child) => grouped(child, words)));
  return [...node.childNodes].map((child) => say(child, words)).join(node instanceof HTMLElement ? "" : " ");
}

/** Browsers leave MathML out of a control's name. This puts it in words; HTML without a formula needs none. */
export function spokenName(html: string | undefined, words: Words): string | undefined {
  if (!html?.includes("<math")) return undefined;
  return say(new DOMParser().parseFromString(html, "text/html").body, words).replace(/\s+/g, " ").trim();
}
