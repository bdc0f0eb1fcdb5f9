import type { ChildNode } from "domhandler";
import { decodeHTML, escapeText as escapeHtml } from "entities";
import { parseDocument } from "htmlparser2";
import { MathMLToLaTeX } from "mathml-to-latex";
import { TutorError } from "../../error.ts";

/** The element that stands for a formula once it is parsed. Its text is TeX. */
export const FORMULA_TAG = "tex-formula";

/** The parser's time grows with the square of the depth. */
const MOST_TAGS = 20_000;

const TAG =
  /<(?<closing>\/?)(?<name>[a-z][\w:-]{0,40})(?<attributes>[\s/](?:[^<>=]|=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])){0,2000})?>/;
const PIECE = new RegExp(
  [
    /<(?<raw>script|style)\b[^<>]*>.*?(?:<\/\k<raw>\s*>|$)|<!--.*?(?:-->|$)|<[!?][^<>]*>/,
    /(?<mathml><(?:\w+:)?math[\s>].*?(?:<\/(?:\w+:)?math>|$))/,
    TAG,
    /\\\((?<inline>.{1,5000}?)\\\)|\[tex\](?<filter>.{1,5000}?)\[\/tex\]/,
    /\$\$(?<dollars>.{1,5000}?)\$\$|\\\[(?<brackets>.{1,5000}?)(?<!\\)\\\]/,
    // A lone dollar sign is money or code, unless what it encloses can only be TeX.
    /\$(?=[^$\n]{0,300}?(?:\\[a-z]{2}|\w\^[\w{]|_\{))(?<lone>[^\s$][^$\n]{0,300}?)(?<!\s)\$(?!\w)/,
    /</,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gis",
);
/** What an editor leaves inside a formula. `a<b and c>d` is none of these. */
const MARKUP = /<\/[a-z]+>|<(?:br|span|font|strong|em|nolink|[bi](?=>.*<\/[bi]>))(?:\s+[\w-]+=["'][^<>]*)?\s*\/?>/gis;
const BLOCK_END = /<\/(?:p|div|li|td|th|pre|code)>/i;
const UNPAIRED = new Set("br hr img p li td th tr dd dt col wbr source track embed div span font b i u".split(" "));

/** Formulas are found before tags are, as `a<b` in one is no tag. */
export function parseHtml(html: string): ChildNode[] {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  let tags = 0;
  let inCode = 0;
  let marked = "";
  let from = 0;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(html); match; match = PIECE.exec(html)) {
    if (++tags > MOST_TAGS) throw new TutorError("too-large", `A text has more than the limit of ${MOST_TAGS} tags.`);
    const { mathml, closing, name, attributes, inline, filter, dollars, brackets, lone } = match.groups!;
    const tex = inline ?? filter ?? dollars ?? brackets ?? lone;
    let [piece] = match;
    if (mathml) piece = formulaElement(texOfMathml(mathml), /^[^>]*display=.block/.test(mathml));
    else if (name) {
      const tag = name.toLowerCase();
      if (tag === "code" || tag === "pre") inCode = Math.max(0, inCode + (closing ? -1 : 1));
      // `List<String>` and `a<b and c>d` are text, though a browser would swallow them.
      const isMarkup =
        /["']|\/$/.test(attributes ?? "") ||
        closed.has(tag) ||
        (UNPAIRED.has(tag) && !/^[^=]*\w$/.test(attributes ?? ""));
      if (!isMarkup) piece = `&lt;${piece.slice(1)}`;
    } else if (piece === "<") piece = "&lt;";
    else if (tex !== undefined && (inCode > 0 || BLOCK_END.test(tex))) {
      piece = piece[0]!;
      PIECE.lastIndex = match.index + 1;
    } else if (tex !== undefined) {
      const bare = tex.replace(MARKUP, (tag) => (/^<br/i.test(tag) ? " " : ""));
      piece = formulaElement(decodeHTML(bare), (dollars ?? brackets) !== undefined);
    }
    marked += html.slice(from, match.index) + piece;
    from = PIECE.lastIndex;
  }
  return parseDocument(marked + html.slice(from), { recognizeSelfClosing: true }).children;
}

const formulaElement = (tex: string, display: boolean): string =>
  `<${FORMULA_TAG}${display ? " display" : ""}>${escapeHtml(tex)}</${FORMULA_TAG}>`;

function texOfMathml(source: string): string {
  const mathml = source.replace(/(<\/?)\w+:/g, "$1");
  const annotation = /<annotation [^<>]*encoding=["'][^"']*tex["'][^<>]*>([^<]+)/i.exec(mathml)?.[1];
  if (annotation) return decodeHTML(annotation);
  // XML knows none of HTML's names for characters.
  const xml = mathml.replace(/&\w+;/g, (entity) => escapeHtml(decodeHTML(entity)));
  try {
    return MathMLToLaTeX.convert(xml.replace(/<annotation[\s>-].*?<\/annotation[\w-]*>|[\u2061-\u2063]/gs, ""));
  } catch {
    throw new TutorError("invalid", "A formula's MathML cannot be read.");
  }
}
