import { mediaPath } from "../../course/media.ts";
import { elementsIn, select, type XmlElement } from "../../files/xml.ts";
import type { MoodleAnswer, Rich } from "./model.ts";
import { numberIn } from "./numbers.ts";

const FORMATS: Record<string, Rich["format"]> = {
  html: "html",
  plain_text: "plain",
  markdown: "markdown",
  moodle_auto_format: "auto",
};

/** The text at the end of a path, whether or not a `<text>` holds it. */
export function textAt(parent: XmlElement, ...path: string[]): string {
  const [found] = select(parent, ...path);
  return found ? (select(found, "text")[0] ?? found).text.trim() : "";
}

export function flagAt(parent: XmlElement, tag: string, byDefault: boolean): boolean {
  const value = textAt(parent, tag);
  return value ? !/^(0|false)$/i.test(value) : byDefault;
}

/** Handwritten files often put HTML into `<text>` without CDATA. */
function markupOf(element: XmlElement): string {
  return element.children
    .map((child) => {
      if (!("attributes" in child)) return "text" in child ? child.text : "";
      const attributes = Object.entries(child.attributes).map(
        ([name, value]) => ` ${name}="${value.replaceAll('"', "&quot;")}"`,
      );
      return `<${child.name}${attributes.join("")}>${markupOf(child)}${child.name === "br" ? "" : `</${child.name}>`}`;
    })
    .join("");
}

/** A text with its files. Without a format of its own, it has that of `around`. */
export function richOf(element: XmlElement | undefined, around: Rich): Rich {
  if (!element) return { ...around, text: "" };
  const own = select(element, "file").map(
    ({ attributes: { path = "/", name = "" }, text }) =>
      [mediaPath("", path + name.replaceAll("%", "%25")), Buffer.from(text, "base64")] as const,
  );
  const [holder] = select(element, "text");
  const text = holder ? markupOf(holder) : elementsIn(element).length === 0 ? element.text : "";
  return {
    text: text.trim(),
    format: FORMATS[element.attributes.format?.toLowerCase() ?? ""] ?? around.format,
    files: own.length > 0 ? new Map([...(around.files ?? []), ...own]) : around.files,
  };
}

export function answersOf(question: XmlElement, around: Rich): MoodleAnswer[] {
  return select(question, "answer").map((answer) => {
    // Old files give a share in an element, and not a percentage in an attribute.
    const share = textAt(answer, "fraction");
    return {
      ...richOf(answer, around),
      fraction: share ? numberIn(share) : numberIn(answer.attributes.fraction || "0") / 100,
      feedback: richOf(select(answer, "feedback")[0], around),
      tolerance: textAt(answer, "tolerance") || undefined,
      toleranceType: textAt(answer, "tolerancetype") || undefined,
    };
  });
}
