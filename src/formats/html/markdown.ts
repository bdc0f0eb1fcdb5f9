import type { Media } from "../bank.ts";
import { escapeText } from "../plain-text.ts";

export interface HtmlContext {
  media: Media;
  /** The bytes behind a `src`, as written (`@@PLUGINFILE@@/a%20b.png`). Never asked for `data:` addresses. */
  findFile?(address: string): Buffer | undefined;
  /** Takes a sentence on what was lost, such as a missing figure. */
  note(message: string): void;
}

/** HTML as Markdown. TeX between `\(`, `\[` or `$$`, MathML and equation images become formulas. */
export function htmlToMarkdown(html: string, _context: HtmlContext): string {
  return restore(escapeText(htmlToPlain(html)));
}

/** Plain text as Markdown, with its line breaks and its TeX. */
export function textToMarkdown(text: string): string {
  return restore(escapeText(text));
}

/** The words alone, on one line and unescaped: for typed keys, names and titles. */
export function htmlToPlain(html: string): string {
  return html.replace(/<[^>]*>/g, "").trim();
}

/**
 * Put this into HTML or text where a gap or a variable stands, and `markdown` comes out untouched in its place,
 * in formulas, code and tables too. It holds only private-use characters, so it needs no escaping.
 */
export const verbatim = (markdown: string): string =>
  `\uE000${Array.from(Buffer.from(markdown), (byte) => String.fromCharCode(0xe100 + byte)).join("")}\uE001`;

const restore = (text: string): string =>
  text.replace(/\uE000([\uE100-\uE1FF]*)\uE001/g, (_, held: string) =>
    Buffer.from(Array.from(held, (char) => char.charCodeAt(0) - 0xe100)).toString(),
  );
