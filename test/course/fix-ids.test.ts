import fc from "fast-check";
import { expect, test } from "vitest";
import { fixIds } from "../../src/course/fix-ids.ts";
import { matchVersion } from "../../src/course/match.ts";
import { courseOf, filesOf, withoutPins } from "./courses.ts";

const fixed = (text: string): string => Buffer.from(fixIds(filesOf({ "t.md": text })).get("t.md") ?? text).toString();

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
];

/** Each holds N for a number of its own, and ¶ where its id is due. */
const SECTIONS = [
  "## Check¶\nQ N\nAnswer: 1",
  "## Check {¶case=exact}  \nQ N\nAnswer: a",
  "## Example: Größe N 😀¶ ##\nx",
  "##  Définition N¶ <!-- {#no} -->\n```\n## Check\n```",
  "## Exercise:¶\t\n### Step¶\nQ\nAnswer: 1\n### Step 2: Add¶\nQ\nAnswer: 2",
  "## Named {minutes=2 #named-N}\n<!--\n## Check\n-->\nx",
  "## Sets $\\{N\\}$¶\nx",
];

test("fixing adds each id, and changes no id and no other byte", () => {
  const ends = fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1 });
  const sections = fc.array(fc.constantFrom(...SECTIONS), { minLength: 1 });
  const opening = fc.constantFrom("", "---\ntitle: T\n---\nOpening.\n");
  fc.assert(
    fc.property(opening, sections, ends, fc.constantFrom(...ENCODINGS), (start, chosen, breaks, encode) => {
      const marked = (start + chosen.map((text, at) => text.replace(/\bN\b/g, `${at}`)).join("\n")).replace(
        /\n/g,
        (_, at) => breaks[at % breaks.length]!,
      );
      const before = { "t.md": encode(marked.replaceAll("¶", "")) };
      const after = { "t.md": fixIds(filesOf(before)).get("t.md") ?? before["t.md"] };
      const course = courseOf(before);
      expect(withoutPins(courseOf(after))).toEqual(course);
      expect(fixIds(filesOf(after)).size).toBe(0);
      const names = [...fixed(marked.replaceAll("¶", "")).matchAll(/\{#(?!no\})([^ }]+)/g)].map((match) => match[1]);
      const expected = marked.replace(/(\{?)¶/g, (_, brace) =>
        brace ? `{#${names.shift()} ` : ` {#${names.shift()}}`,
      );
      expect(Buffer.from(after["t.md"])).toEqual(encode(expected));
    }),
    { seed: 7, numRuns: 200 },
  );
});

test("a file with an error is left alone", () => {
  expect(fixIds(filesOf({ "t.md": "## Check\nNo key" })).size).toBe(0);
});

test("a fixed ordinal survives a rewrite, even after the stored ids have drifted from the file's", () => {
  const [cats, sums] = ["## Check\nHow many legs has a cat?\nAnswer: 4\n", "## Check\nAdd 20 and 3.\nAnswer: 23\n"];
  const pinned = fixed(sums + cats);
  const versions = [cats + sums, sums + cats, pinned, pinned.replace("Add 20 and 3.", "Name the ninth prime.")];
  const last = versions.map((text) => courseOf({ "t.md": text })).reduce(matchVersion);
  expect(last.topics[0]!.checks.map(({ id }) => id)).toEqual(["t/check-2", "t/check-1"]);
});
