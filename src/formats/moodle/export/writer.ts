import { posix } from "node:path";
import MarkdownIt from "markdown-it";
import type { CourseFiles } from "../../../course/course.ts";
import { isWebAddress, mediaPath, mediumOf } from "../../../course/media.ts";
import { maths } from "../../../course/render-maths.ts";
import type { Formula } from "../../../course/syntax.ts";
import { element } from "./xml.ts";

/** Writes the texts of one question. */
export interface Writer {
  /** Without the paragraph around a lone one. */
  html(markdown: string): string;
  /** A `<text>` with the files that it shows. */
  holding(html: string): string[];
  warn(message: string): void;
}

interface Place {
  /** The name under which a figure is embedded. */
  embed(address: string): string;
}

const parser = new MarkdownIt({ html: false }).use(maths);
const { escapeHtml, unescapeAll } = parser.utils;

parser.renderer.rules.formula = (tokens, index) => {
  const { tex, displayMode }: Formula = tokens[index]!.meta;
  return escapeHtml(displayMode ? `\\[${tex}\\]` : `\\(${tex}\\)`);
};
parser.renderer.rules.hardbreak = () => "<br>";
parser.renderer.rules.softbreak = () => " ";
parser.renderer.rules.image = (tokens, index, _options, { embed }: Place) => {
  const address = tokens[index]!.attrGet("src")!;
  const alt = escapeHtml(unescapeAll(tokens[index]!.content));
  const src = escapeHtml(isWebAddress(address) ? address : `@@PLUGINFILE@@/${embed(address)}`);
  const medium = mediumOf(address);
  return medium === "image"
    ? `<img src="${src}" alt="${alt}">`
    : `<${medium} controls src="${src}" title="${alt}"></${medium}>`;
};

/** `file` is the topic's, from which its figures are found. */
export function createWriter(files: CourseFiles, file: string, warn: Writer["warn"]): Writer {
  const paths = new Map<string, string>();
  const embed = (address: string): string => {
    const path = mediaPath(file, address);
    let name = posix.basename(path).replace(/[^\w.-]/g, "_");
    while ((paths.get(name) ?? path) !== path) name = `_${name}`;
    paths.set(name, path);
    return name;
  };
  const html = (markdown: string): string =>
    parser
      .render(markdown, { embed } satisfies Place)
      .trim()
      .replace(/^<p>((?:(?!<p>)[\s\S])*)<\/p>$/, "$1");
  return {
    html,
    warn,
    holding: (text) => [
      element("text", text),
      ...[...paths]
        .filter(([name, path]) => text.includes(`@@PLUGINFILE@@/${name}"`) && files.has(path))
        .map(([name, path]) =>
          element("file", Buffer.from(files.get(path)!).toString("base64"), { name, path: "/", encoding: "base64" }),
        ),
    ],
  };
}

export const richElement = (tag: string, markdown: string, { html, holding }: Writer): string =>
  element(tag, holding(html(markdown)), { format: "html" });
