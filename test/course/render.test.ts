import { expect, test } from "vitest";
import { createRenderer } from "../../src/course/render.ts";
import { courseOf } from "./courses.ts";

const course = courseOf({
  "a/one.md": "![a](é.png) ![v](clip.mp4)",
  "b/two.md": "![a](é.png)",
  "a/é.png": "1",
  "b/e\u0301.png": "2",
  "a/clip.mp4": "3",
});
const { block, inline } = createRenderer(course);
const formulasIn = (html: string): string[] => [...html.matchAll(/x-tex">([^<]*)</g)].map((match) => match[1]!.trim());

test.each<[string, string[]]>([
  ["It costs $5 and $10.", []],
  ["From $5-$10, or `$x$`", []],
  ["\\$x$", []],
  ["$a*b*c$ and $a<b$, \\(c_1\\)", ["a*b*c", "a&lt;b", "c_1"]],
  ["$$x$$ is $$y$$\nmore", ["x", "y"]],
  ["So\n$$\na\n- b\n$$\nend", ["a\n- b"]],
  ["> $$\n> a\n> $$", ["a"]],
  ["\\[ x \\]\n\nsee \\[1\\]", ["x"]],
  ["$$|a|$$\n\n| $b$ |\n|---|\n| $\\$5$ |", ["|a|", "b", "\\$5"]],
])("finds the formulas in %j", (markdown, formulas) => {
  expect(formulasIn(block(markdown))).toEqual(formulas);
});

test("formulas have MathML, and a bad one shows its source", () => {
  expect(inline("$x$")).toMatch(/^<span class="katex">.*<math.*aria-hidden="true"/);
  expect(inline("$\\bad<b$")).toBe('<code class="katex-error">\\bad&lt;b</code>');
});

test("an author's text never becomes markup", () => {
  const html = block(
    '<script>x</script> [a](javascript:x) [b](/api/x) $\\href{https://example.org}{c}$ ![" onerror="<b>](é.png) ![d](constructor)',
    "one",
  );
  expect(html).not.toMatch(/<script|<b>|href=|" onerror/);
  expect(inline("[a](https://example.org)")).toBe(
    '<a href="https://example.org" target="_blank" rel="noopener noreferrer">a</a>',
  );
});

test("media are found from each topic's own file", () => {
  expect(inline("![a](é.png)", "one")).toBe(`<img src="/media/${course.media["a/é.png"]}" alt="a">`);
  expect(inline("![a](é.png)", "two")).toBe(`<img src="/media/${course.media["b/é.png"]}" alt="a">`);
  expect(block("![v](clip.mp4)", "one")).toContain(
    `<video src="/media/${course.media["a/clip.mp4"]}" aria-label="v" controls`,
  );
  expect(inline("![a](https://example.org/a.png)")).toMatch(/^<a /);
});

test("headings start below the card's and skip no level", () => {
  expect(block("#### a\n###### b\n##### c\n# d\n### e").match(/(?<=<\/)h\d/g)).toEqual(["h3", "h4", "h4", "h3", "h4"]);
});

test("fractions within a line are set at full size, unless asked not to be", () => {
  const isShrunk = (markdown: string): boolean => inline(markdown).includes("mtight");
  expect([isShrunk("$\\frac{2}{3}$"), isShrunk("$\\tfrac{2}{3}$")]).toEqual([false, true]);
});
