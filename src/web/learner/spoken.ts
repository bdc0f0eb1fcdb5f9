import { strings } from "../shared/strings.ts";

const words = strings.maths;

/** Brackets keep the extent of a part with several symbols: "(x + 1) over 2". */
const grouped = (node: Element): string =>
  node.childElementCount > 1 && node.localName === "mrow" ? `(${say(node)})` : say(node);

function say(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.localName === "annotation" || node.getAttribute("aria-hidden") === "true") return "";
  if (node instanceof HTMLImageElement) return node.alt;
  const phrase = words.get(node.localName);
  if (phrase) return phrase(...[...node.children].map(grouped));
  return [...node.childNodes].map(say).join(node instanceof HTMLElement ? "" : " ");
}

/** Browsers leave MathML out of a control's name. This puts it in words; HTML without a formula needs none. */
export function spokenName(html: string | undefined): string | undefined {
  if (!html?.includes("<math")) return undefined;
  return say(new DOMParser().parseFromString(html, "text/html").body).replace(/\s+/g, " ").trim();
}
