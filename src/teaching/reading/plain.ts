import MarkdownIt, { type Token } from "markdown-it";

const parser = new MarkdownIt({ html: false });

function wordsOf({ type, content, children }: Token): string {
  if (children) return `${children.map(wordsOf).join("")} `;
  return type.endsWith("break") ? " " : content;
}

/** Markdown as one line of text, without its markup and addresses. A formula stays as it was written. */
export const plainText = (markdown: string): string =>
  parser.parse(markdown, {}).map(wordsOf).join("").replace(/\s+/g, " ").trim().normalize();
