import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { manual, pages, tokensOf } from "./pages.ts";

const picturesIn = (html: string): string[] => html.match(/(?<=<img src=")docs[^"]+/g) ?? [];

/** As GitHub makes them. */
const anchorsOf = (page: string): string[] =>
  tokensOf(page)
    .filter((_token, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );

const linksOf = (page: string): { file: string; anchor?: string }[] =>
  tokensOf(page)
    .flatMap((token) => token.children ?? token)
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? picturesIn(token.content))
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      return { file: path ? join(dirname(page), path) : page, anchor };
    });

test.each(pages)("every link and picture in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
