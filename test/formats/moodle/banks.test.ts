import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readBank } from "../../../src/formats/read-bank.ts";
import { grade } from "../../../src/grading/grade.ts";
import type { Key } from "../../../src/grading/key.ts";
import { contentOf, imported, roundTrip } from "./courses.ts";

const root = join(process.env.TUTORLOOP_SHARED ?? "", "data/banks");
const WITHOUT_QUESTIONS = /1252|broken_cloze|qtype-(essay|ddimageortext)/;
const banks: { file: string; total: number }[] = process.env.TUTORLOOP_SHARED
  ? JSON.parse(readFileSync(join(root, "expected.json"), "utf8")).filter(
      ({ file }: { file: string }) => /^(gift|moodle-xml)\//.test(file) && !WITHOUT_QUESTIONS.test(file),
    )
  : [];

// A second reading of the sources, which shares no code with the importer: each control's answers, in order.
type Answers = { text: string; right: boolean }[];

const unwrapped = (text: string): string =>
  text
    .replace(/<!\[CDATA\[|\]\]>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&")
    .trim();
const all = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), (match) => match[1]!);

function inBraces(inside: string): Answers {
  const body = inside
    .split("####")[0]!
    .replace(/^\d:\w+:/, "~")
    .replaceAll("~=", "=")
    .trim();
  if (/^(T|F|TRUE|FALSE)\b/.test(body)) return ["T", "F"].map((text) => ({ text, right: body[0] === text }));
  const isMany = !body.includes("=");
  const parts = body
    .replace(/^#\s*=?/, "=")
    .split(body.includes("\n") && body.includes("~") ? /^\s*(?=[=~])/m : /(?=[=~])/);
  return parts
    .filter((part) => part.trim().length > 1)
    .map((part) => {
      const [, mark, percent, text] = /^([=~])(?:%(-?[\d.]+)%)?([^#]*)/.exec(part)!;
      const right = percent ? Number(percent) >= (isMany && !/^\d:/.test(inside) ? 1 : 100) : mark === "=";
      return { text: text!.trim().replace(/^(-?[\d.]+)(:[\d.]+|\.\.[-\d.]+)$/, "$1"), right };
    });
}

function controlsIn(source: string, file: string): Answers[] {
  if (file.startsWith("gift"))
    return all(source.replace(/^\s*\/\/.*/gm, "").replace(/\\[=~#{}]/g, "?"), /\{([^}]+)\}/g).map(inBraces);
  return source.split('<question type="').flatMap((question) => {
    const type = /^\w+/.exec(question)?.[0] ?? "";
    if (type === "cloze") return all(question, /\{(\d:[^}]+)\}/g).map((gap) => inBraces(gap.replace(/\n/g, " ")));
    const texts = (tag: string): string[] =>
      all(question, new RegExp(`<${tag}\\b[^>]*>\\s*<text>(.*?)</text>`, "gs")).map(unwrapped);
    if (type === "matching") {
      const rights = texts("answer");
      return [texts("subquestion").map((left, at) => ({ text: `${left} -> ${rights[at]}`, right: true }))];
    }
    if (type === "gapselect" || type === "ddwtos")
      return all(question, /\[\[(\d+)\]\]/g).map((place) => [
        { text: texts("(?:selectoption|dragbox)")[Number(place) - 1]!, right: true },
      ]);
    const least = /<single>false/.test(question) ? 1 : 100;
    const percents = all(question, /<answer fraction="([^"]+)"/g).map(Number);
    return percents.length > 0 ? [texts("answer").map((text, at) => ({ text, right: percents[at]! >= least }))] : [];
  });
}

const letters = (text: string): string =>
  text.replace(/^\[\w+\]|<\/?(p|b|br|span|strong)\b[^>]*>|[^\p{L}\p{N}<]/gu, "");

function check(key: Key, answers: Answers): void {
  if (key.type === "typed") {
    // A range for part marks may have the key at its centre.
    for (const { text, right } of answers.filter(({ text }) => text && !text.includes("{")))
      if (right || !answers.some((other) => other.right && other.text === text))
        expect([text, grade(key, text).verdict === "right"]).toEqual([text, right]);
  } else if (key.type === "choice" && answers.length === 1) {
    expect(key.options.filter(({ right }) => right).map(({ text }) => letters(text))).toEqual([
      letters(answers[0]!.text),
    ]);
  } else if (key.type === "choice") {
    const given = answers.filter(({ text }) => text);
    const ids = key.options.map(({ id }) => id);
    const rights = ids.filter((_, at) => given[at]!.right);
    expect(ids).toHaveLength(given.length);
    expect(grade(key, rights).verdict).toBe("right");
    for (const id of ids.filter((id) => !rights.includes(id)))
      expect(grade(key, key.select === "one" ? [id] : [...rights, id]).verdict).toBe("wrong");
  } else if (key.type === "matching") {
    const pairs = answers.map(({ text }) => text.split("->").map(letters)).filter(([left]) => left);
    expect(key.pairs.map(({ left, right }) => [letters(left), letters(right)])).toEqual(pairs);
  } else if (key.type === "ordering") {
    expect(key.items.map(letters)).toEqual(answers.map(({ text }) => letters(text)));
  }
}

describe.skipIf(banks.length === 0)("real GIFT and Moodle XML banks", () => {
  it.each(banks)("$file keeps its count and its keys, and survives export", ({ file, total }) => {
    const bytes = readFileSync(join(root, file));
    const bank = imported(bytes, file);
    expect(bank.found).toBe(total);
    expect(bank.skipped.filter(({ reason }) => !reason.includes("essay"))).toEqual([]);

    // Topics gather their categories' questions, so the source's order is that of the entries.
    const order = readBank(new Map([[file, () => bytes]])).entries.flatMap((entry) =>
      entry.type === "exercise" ? entry.steps : [],
    );
    const left = [...bank.questions];
    const keys = order
      .map(
        (step) =>
          left.splice(
            left.findIndex(({ text }) => letters(text) === letters(step.text)),
            1,
          )[0]!.key,
      )
      .flatMap((key): Key[] => (key.type === "gaps" ? key.gaps.map((gap) => gap.key) : [key]));
    const controls = controlsIn(bytes.toString(), file);
    expect(keys).toHaveLength(controls.length);
    for (const [at, key] of keys.entries()) check(key, controls[at]!);

    const again = roundTrip(bank);
    expect(again.questions.map(contentOf)).toEqual(bank.questions.map(contentOf));
    expect(again.course.media).toEqual(bank.course.media);
  });
});
