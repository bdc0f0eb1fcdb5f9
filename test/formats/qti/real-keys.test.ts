import { readFileSync } from "node:fs";
import { decodeHTML } from "entities";
import { describe, expect, it } from "vitest";
import { variantOf } from "../../../src/course/variants/variant.ts";
import { readBank } from "../../../src/formats/read-bank.ts";
import { openSource } from "../../../src/formats/source.ts";
import { sharedFolder } from "../../support/shared-data.ts";
import { imported, marks } from "./imported.ts";

// The sources are read here with patterns alone, so that this shares no mistake with the importer.
const banks = `${sharedFolder}/data/banks`;
const listed: { file: string; total: number }[] = sharedFolder
  ? JSON.parse(readFileSync(`${banks}/expected.json`, "utf8"))
  : [];
const found = (text: string, pattern: RegExp): string[][] => [...text.matchAll(pattern)].map((match) => match.slice(1));
const inside = (xml: string, tag: string): string[] =>
  found(xml, new RegExp(`<${tag}(?:\\s[^>]*)?>(.*?)</${tag}>`, "gs")).flat();
const letters = (text: string): string => text.normalize("NFKC").replace(/!\[.*?\]\(.*?\)|[^\p{L}\p{N}]/gu, "");
const words = (xml: string): string =>
  letters(
    decodeHTML(decodeHTML(xml.replace(/<feedbackInline.*?<\/feedbackInline>/gs, "")).replace(/<\/?[a-z][^>]*>/gi, "")),
  );
const unpadded = (id: string): string => id.trim().replace(/_0+/, "_");

interface Stated {
  /** The words of each right option, pair or place. */
  right: string[];
  typed: string[];
  bounds: number[];
}

function statedIn1(item: string): Stated {
  const labels = new Map(
    found(item, /<response_label ident="([^"]*)"[^>/]*>(.*?)<\/response_label>/gs).map(([id, xml]) => [
      id,
      words(xml!),
    ]),
  );
  const lefts = new Map(
    found(item, /<response_lid ident="([^"]*)"[^>]*>(.*?)<render_/gs).map(([id, xml]) => [id, words(xml!)]),
  );
  const scoring = inside(item, "respcondition")
    .filter((rule) => /<setvar[^>]*>[1-9]/.test(rule))
    .join("")
    .replace(/<not>.*?<\/not>/gs, "");
  const tests = found(scoring, /<varequal respident="([^"]*)">(.*?)</g);
  return {
    right: tests.map(([response, id]) => [lefts.get(response), labels.get(id)].filter(Boolean).sort().join()),
    typed: labels.size === 0 ? tests.map(([, value]) => value!) : [],
    bounds: found(scoring, /<var[gl]te?[^>]*>(.*?)</g)
      .flat()
      .map(Number),
  };
}

function statedIn2(dashed: string): Stated {
  const item = dashed.replace(/(?<=<\/?)qti-([\w-]+)/g, (_, name: string) =>
    name.replace(/-(.)/g, (_, next) => next.toUpperCase()),
  );
  const options = found(
    item,
    /<(simpleChoice|inlineChoice|hottext|simpleAssociableChoice|gapText)\s[^>]*?identifier\s*=\s*"([^"]*)"[^>]*>(.*?)<\/\1>/gs,
  );
  const labels = new Map(options.map(([, id, xml]) => [unpadded(id!), words(xml!)]));
  const values = inside(item, "correctResponse").flatMap((xml) => inside(xml, "value"));
  const margin = Number(/toleranceMode="absolute" tolerance="([\d.]+)/.exec(item)?.[1]);
  return {
    right: values.map((value) =>
      value
        .split(" ")
        .map((id) => labels.get(unpadded(id)))
        .filter(Boolean)
        .sort()
        .join(),
    ),
    typed: labels.size === 0 ? values : [],
    bounds: margin ? [Number(values[0]) - margin, Number(values[0]) + margin] : [],
  };
}

describe.skipIf(!sharedFolder)("real QTI banks", () => {
  it.each(listed.filter(({ file }) => file.startsWith("qti")))(
    "$file keeps its count and its keys",
    async ({ file, total }) => {
      const source = await openSource(`${banks}/${file}`);
      const { entries } = readBank(source);
      expect(entries).toHaveLength(total);
      let compared = 0;
      for (const entry of entries) {
        if (entry.type === "skip" && !entry.unsupported && !entry.repeated)
          expect(entry.name).toMatch(/Monty Hall|Questionnaire|by slider/);
        if (entry.type !== "exercise" || entry.steps[0]!.variables) continue;
        const xml = String(source.get(entry.file)!());
        const item = xml
          .split("\n")
          .slice(entry.line! - 1)
          .join("\n")
          .split("</item>")[0]!;
        const { right, typed, bounds } = file.startsWith("qti12") ? statedIn1(item) : statedIn2(xml);
        const { key } = entry.steps[0]!;
        const keys = key.type === "gaps" ? key.gaps.map((gap) => gap.key) : [key];
        if (right.length + bounds.length === 0 || /templateProcessing/.test(xml)) continue;
        compared++;
        if (keys.every((part) => part.type === "typed")) {
          const accepts = (answer: string | number): boolean =>
            keys.some((part) => marks({ key: part }, String(answer)) === 1);
          const misses = bounds.length > 0 ? [Math.min(...bounds) - 0.01, Math.max(...bounds) + 0.01] : ["-77.7"];
          expect(
            [...typed, ...bounds].filter((answer) => !accepts(answer)),
            entry.name,
          ).toEqual([]);
          expect(misses.filter(accepts), entry.name).toEqual([]);
          continue;
        }
        const ours = keys.flatMap((part) => {
          if (part.type === "choice")
            return part.options
              .filter((option) => option.right)
              .map(({ text }) => text.split(" → ").map(letters).sort().join());
          if (part.type === "matching")
            return part.pairs.map((pair) => [pair.left, pair.right].map(letters).filter(Boolean).sort().join());
          return part.type === "ordering" ? part.items.map(letters) : [];
        });
        const theirs = right.filter(Boolean).map((text) => (key.type === "gaps" ? text.split(",")[0] : text));
        if (key.type === "ordering") expect(ours, entry.name).toEqual(theirs);
        else expect(new Set(ours), entry.name).toEqual(new Set(theirs));
      }
      expect(compared).toBeGreaterThan(0);
    },
  );

  it.each<[string, string, (...numbers: number[]) => number]>([
    ["spec-examples-2.1", "template.xml", (people, minutes, others) => (people * minutes) / others],
    ["en-physics-stomp", "digholeG.xml", (people, minutes, others) => (people * minutes) / others],
    ["fr-maths-upmc", "addition.xml", (a, b) => Number((a + b).toFixed(2))],
  ])("variants of %s/%s have the answers that their texts call for", async (bank, name, solve) => {
    const source = await openSource(`${banks}/qti2/${bank}.zip`);
    const { questions } = imported(new Map([[name, source.get(name)!]]));
    for (let seed = 0; seed < 30; seed++) {
      const question = variantOf({ questions }, seed).questions[0]!;
      const answer = solve(...question.text.match(/\d+(\.\d+)?/g)!.map(Number));
      expect([answer, answer + 1].map((typed) => marks(question, [String(typed)]))).toEqual([1, 0]);
    }
  });

  it.each(["genetics-terms", "gel-numeric", "matching", "multiple-answers"])(
    "biology's %s is the same from 1.2 and 2.1",
    async (name) => {
      const [older, newer] = await Promise.all(
        ["qti12", "qti2"].map(async (version) =>
          imported(await openSource(`${banks}/${version}/en-biology-${name}.zip`)).questions.map(({ text, key }) => ({
            text,
            key,
          })),
        ),
      );
      expect(older!.length).toBeGreaterThan(50);
      expect(newer).toEqual(older);
    },
  );
});
