import fc from "fast-check";
import { expect, test } from "vitest";
import type { Course } from "../../src/course/course.ts";
import { createRenderer } from "../../src/course/render.ts";
import { htmlToMarkdown, htmlToPlain, textToMarkdown } from "../../src/formats/html/markdown.ts";
import { verbatim } from "../../src/formats/html/verbatim.ts";
import { png } from "./fixture.ts";

function convert(html: string): { markdown: string; notes: string[]; media: Map<string, Buffer> } {
  const [notes, media] = [[] as string[], new Map<string, Buffer>()];
  const findFile = (address: string): Buffer | undefined => (address.includes("cell") ? png : undefined);
  return { markdown: htmlToMarkdown(html, { media, findFile, note: (note) => notes.push(note) }), notes, media };
}

test.each([
  ["<p>One <b>two </b><i>three</i></p><p>&nbsp;</p><p>a<br>b</p>", "One **two** *three*\n\na\\\nb"],
  ["<b><strong>a</strong></b><b>b</b> x<b>(y)</b>", "**ab** x(y)"],
  ["It costs $5 or $6, *really*", "It costs \\$5 or \\$6, \\*really\\*"],
  ["<p>\\(a<b \\land c>d\\) and \\[ x &lt; 1 \\]</p>", "$a<b \\land c>d$ and $$x < 1$$"],
  ["\\(x\\)2, $\\frac{1}{2}$ and $$5%$$", "$x$ 2, $\\frac{1}{2}$ and $$5\\%$$"],
  ["If a<b and c>d, use List<String>", "If a\\<b and c>d, use List\\<String>"],
  ["<m:math><m:mfrac><m:mi>a</m:mi><m:mn>2</m:mn></m:mfrac></m:math>", "$\\frac{a}{2}$"],
  ['<img class="equation_image" data-equation-content="a>b" src="/equation_images/x">', "$a>b$"],
  ["H<sub>2</sub>O, 10<sup>-3</sup>, V<sub>max</sub>", "H₂O, 10⁻³, V$_{\\text{max}}$"],
  ["<code>$a \\(b\\)</code><pre>if (a &lt; b)\n  go()</pre>", "`$a \\(b\\)`\n\n```\nif (a < b)\n  go()\n```"],
  ['<script>alert("<b>")</script>', '```html\n<script>alert("<b>")</script>\n```'],
  [
    '<a href="javascript:go()" onclick="go()">a</a> <a href="https://example.org/(b)">b</a>',
    "a [b](https://example.org/%28b%29)",
  ],
  ["<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>", "1. a\n\n   - b\n2. c"],
  ['<ol type="I"><li>a</li> <li>b</li></ol>', "- (I) a\n- (II) b"],
  [
    '<table><tr><td rowspan="2">a|b<td>\\(|x|\\)<tr><td bgcolor="blue"></table>',
    "| a\\|b | $\\vert x\\vert$ |\n| --- | --- |\n| a\\|b | ■ |",
  ],
  ["<table><tr><td><p>a</p><p>b</p></td></tr></table>", "a\n\nb"],
  ['The word in red: <span style="color: #f00">go</span>', "The word in red: $\\textcolor{#f00}{\\text{go}}$"],
  ['A <span style="color: #f00">word</span>', "A word"],
  [`[[2]] <b>${verbatim("[[1]]")}</b> \\(2${verbatim("{{a_1}}")}\\)`, "[[2\\]] **[[1]]** $2{{a_1}}$"],
])("%s", (html, markdown) => expect(convert(html).markdown).toBe(markdown));

test("figures are kept, and those that cannot be are named", () => {
  const embedded = `data:image/png;base64,${png.toString("base64")}`;
  const { markdown, notes, media } = convert(
    `<img src="a/cell%201.jpg" alt="A cell"><img src="${embedded}"><img src="gone.png"><img alt="Map" src="https://example.org/m.png">`,
  );
  expect(markdown).toMatch(/^!\[A cell\]\(\/figures\/cell-1-\w{8}\.png\).*\(Missing figure\)!\[Map\]\(https:/);
  expect([...media.values()]).toEqual([png, png]);
  expect(notes).toEqual([expect.stringContaining("gone.png"), expect.stringContaining("another site")]);
});

test("a key is its plain words", () => {
  expect(htmlToPlain("<p><strong>H<sub>2</sub>O</strong>&nbsp;&amp; x<sup>2</sup></p>")).toBe("H2O & x^2");
});

test("endless nesting is refused", () => {
  expect(() => convert("<b>".repeat(1000))).toThrow(/nested more than 300/);
  expect(() => convert("<b>".repeat(100_000))).toThrow(/limit of 20000 tags/);
});

test("plain text is shown as it was written", () => {
  const { block } = createRenderer({ topics: [], media: {}, language: "en" } as unknown as Course);
  const text = fc
    .string({ unit: fc.constantFrom(..."ab1 \n*_`#>-+.|[]()!<>&;~=:$") })
    .filter((text) => !text.includes("$$"));
  const visible = (shown: string): string => shown.replace(/\s/g, "");
  fc.assert(
    fc.property(text, (text) => {
      expect(visible(htmlToPlain(block(textToMarkdown(text), undefined).replaceAll("$", "&#36;")))).toBe(visible(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
