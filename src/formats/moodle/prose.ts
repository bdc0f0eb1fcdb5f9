import { escapeUTF8 } from "entities";
import MarkdownIt from "markdown-it";
import { mediaPath } from "../../course/media.ts";
import { CODE_SPAN } from "../../course/syntax.ts";
import { gapMark as markdownGap } from "../../grading/gap-marks.ts";
import type { Media } from "../bank.ts";
import { htmlToMarkdown } from "../html/markdown.ts";
import { verbatim } from "../html/verbatim.ts";
import type { Wildcards } from "./calculated.ts";
import { GAP_MARK, type Rich } from "./model.ts";

/** Converts the texts of one question, and takes notes on what changed. */
export interface Prose {
  markdown(rich: Rich | undefined): string;
  note(message: string): void;
  /** Only for a calculated question. */
  wildcards?: Wildcards;
}

const markdownParser = new MarkdownIt({ html: true });
const CODE_OR_TEX = new RegExp(
  `${CODE_SPAN.source}|\\$\\$[^$]+\\$\\$|\\\\\\(.{1,2000}?\\\\\\)|\\\\\\[.{1,2000}?\\\\\\]`,
  "g",
);
const LOOKS_LIKE_HTML = /<\/[a-z][a-z\d]*>|<(br|hr)\s*\/?>|<img\s/i;
const BREAKS_BY_ITSELF = /(<(br\s*\/?|\/?(p|div|[uo]l|li|t[rdh]|table|tbody|thead|blockquote|h\d)\b[^<>]*)>[ \t]*)\n/gi;

function htmlOf({ text, format }: Rich): string {
  if (format === "html") return text;
  if (format === "markdown") {
    // Markdown would eat TeX's backslashes and underscores.
    const shielded = (tex: string): string => tex.replace(/[\\_*<[\]]/g, (char) => `&#${char.charCodeAt(0)};`);
    return markdownParser.render(
      text.replace(CODE_OR_TEX, (found) => (found.startsWith("`") ? found : shielded(found))),
    );
  }
  if (format === "plain") return escapeUTF8(text).replaceAll("\n", "<br>");
  const html = LOOKS_LIKE_HTML.test(text) ? text.replace(BREAKS_BY_ITSELF, "$1") : text.replaceAll("<", "&lt;");
  return html.replaceAll("\n", "<br>");
}

export function createProse(media: Media, note: Prose["note"], wildcards?: Wildcards): Prose {
  return {
    note,
    wildcards,
    markdown(rich) {
      if (!rich?.text) return "";
      const text = (wildcards?.fill(rich.text) ?? rich.text).replace(GAP_MARK, (_, index: string) =>
        verbatim(markdownGap(Number(index) + 1)),
      );
      const findFile = (address: string): Buffer | undefined =>
        rich.files?.get(mediaPath("", address.replace(/^@@PLUGINFILE@@|\?.*/g, "")));
      return htmlToMarkdown(htmlOf({ ...rich, text }), { media, note, findFile });
    },
  };
}
