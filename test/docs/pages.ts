import { readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

type Tokens = ReturnType<MarkdownIt["parse"]>;

export const manual = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
export const pages = ["README.md", "CHANGELOG.md", ...manual];

export const tokensOf = (page: string): Tokens => new MarkdownIt({ html: true }).parse(readFileSync(page, "utf8"), {});

/** An indented block's language is "". */
export const blocksOf = (page: string, ...languages: string[]): string[] =>
  tokensOf(page)
    .filter(({ type, info }) => ["fence", "code_block"].includes(type) && languages.includes(info))
    .map(({ content }) => content);

/** Without prompts, and without comments. */
export const shellLinesOf = (page: string): string[] =>
  blocksOf(page, "", "sh", "console")
    .flatMap((block) => block.split("\n"))
    .map((line) => line.replace(/^\$ | +# .*/g, ""));
