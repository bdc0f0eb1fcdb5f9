import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteFeedback } from "../../src/course/feedback.ts";
import { readCourse } from "../../src/course/read.ts";

const QUESTIONS = [
  "## Check\nPick.\n\n- [x] one\n- [ ] two\n  and more\n  > Old.\n  > Older.\n- [ ] three",
  "## Check\nPick.\n\n1. [ ] two\n2. [x] one\n\nSolution: One.",
  "## Check\nType.\n\nAnswer: 1\nWrong: 2\n  > Old.\nWrong: 3\n  > Other.\nHint: Count.",
  "## Check\nType.\n\nAnswer: 1",
];
const read = (topic: Uint8Array, language: string) =>
  readCourse(
    new Map([
      ["course.yaml", Buffer.from(`title: T\nlanguage: ${language}\n`)],
      ["t.md", topic],
    ]),
  );

test("feedback reads back as written, and leaves the rest of the key alone", () => {
  const lines = fc.array(fc.constantFrom("Plain.", "Answer: 9", "## Check", "- [x] no", "$x^2$ é"), { minLength: 1 });
  const saved = fc.tuple(fc.constantFrom("\n", "\r\n"), fc.constantFrom("utf8" as const, "utf16le" as const));
  const property = fc.property(
    fc.constantFrom(...QUESTIONS),
    fc.constantFrom("en", "de"),
    saved,
    lines,
    (question, language, [end, encoding], text) => {
      const bytes = Buffer.from(`\ufeff${question.replaceAll("\n", end)}`, encoding);
      const written = read(bytes, language).keys[0]!;
      const key = structuredClone(written.key);
      const feedback = text.join("\n");
      let answer = "2";
      if (key.type === "choice") {
        const option = key.options.find(({ text }) => text.startsWith("two"))!;
        [answer, option.feedback] = [option.id, feedback];
      } else if (key.type === "typed") key.wrong = [{ answer, feedback }, ...(key.wrong ?? []).slice(1)];
      const after = read(rewriteFeedback(bytes, written, answer, feedback), language);
      expect(after.problems.filter(({ severity }) => severity === "error")).toEqual([]);
      expect(after.keys.map((one) => one.key)).toEqual([key]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
