import fc from "fast-check";
import katex from "katex";
import { expect, test } from "vitest";
import { gradeAnswer, keyProblem } from "../../src/grading/grade.ts";
import { readAs } from "../../src/grading/preview.ts";

const runs = { seed: 1, numRuns: 300 };
const small = fc.integer({ min: -30, max: 30 });
const isRight = (key: string, answer: string, locale?: string): boolean =>
  gradeAnswer(key, answer, { locale }).verdict === "right";

const fragments = [..."0123xye+-*/^()[]{}|,.;%=<> $²½π_", "sqrt", "sin", "log", "\\frac", "\\", "1e9", "(x+1)"];
const scribble = fc.array(fc.constantFrom(...fragments), { maxLength: 9 }).map((parts) => parts.join(""));

const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("x", "y", "2", "7", "0.5", "1 1/2", "2e3"),
    fc.tuple(tie("formula"), fc.constantFrom(..."+-*/"), tie("formula")).map(([a, op, b]) => `(${a})${op}(${b})`),
    fc.tuple(fc.constantFrom("-", "abs"), tie("formula")).map(([op, a]) => `${op}(${a})`),
    tie("formula").map((a) => `(${a})^2`),
  ),
}));

test("a number is right as any locale writes it, and its neighbour is not", () => {
  const locales = fc.constantFrom(..."en de fr es pt-BR sv de-CH hi ar-EG fa bn he ja".split(" "));
  const property = fc.property(fc.integer(), locales, (cents, locale) => {
    const written = (value: number): string => new Intl.NumberFormat(locale).format(value / 100);
    expect(isRight(String(cents / 100), written(cents), locale)).toBe(true);
    expect(isRight(String(cents / 100), written(cents + 1), locale)).toBe(false);
  });
  fc.assert(property, runs);
});

test("tolerance agrees with whole-number arithmetic at every scale", () => {
  const property = fc.property(
    small,
    fc.nat(20),
    small,
    fc.integer({ min: -400, max: 400 }),
    (key, margin, given, e) => {
      expect(isRight(`${key}e${e} ± ${margin}e${e}`, `${given}e${e}`)).toBe(Math.abs(given - key) <= margin);
    },
  );
  fc.assert(property, runs);
});

test("a product matches its expansion and no other polynomial", () => {
  const slip = fc.integer({ min: -1, max: 1 });
  const property = fc.property(small, small, slip, slip, (a, b, first, second) => {
    const expanded = `x^2 + ${a + b + first}x + ${a * b + second}`;
    expect(isRight(`$(x + ${a})(x + ${b})$`, expanded)).toBe(first === 0 && second === 0);
  });
  fc.assert(property, runs);
});

test("an inequality survives only a positive factor, and an equation any but zero", () => {
  const property = fc.property(small, small, small, (a, b, factor) => {
    const scaled = (sign: string): string => `${factor}x + ${factor * a}y ${sign} ${factor * b}`;
    expect(isRight(`$x + ${a}y < ${b}$`, scaled("<"))).toBe(factor > 0);
    expect(isRight(`$x + ${a}y = ${b}$`, scaled("="))).toBe(factor !== 0);
  });
  fc.assert(property, runs);
});

test("the preview means what was typed", () => {
  const property = fc.property(formula, (typed) => {
    fc.pre(keyProblem(`$${typed}$`) === undefined);
    const { latex } = readAs(typed, "formula", "en") as { latex: string };
    expect(gradeAnswer(`$${typed}$`, latex, { form: "any" }).verdict).toBe("right");
    expect(gradeAnswer(`$${typed}$`, `${latex} + 0.001`).verdict).toBe("wrong");
  });
  fc.assert(property, runs);
});

test("any scribble gets a verdict, and either the grader's own tip or a preview that KaTeX can set", () => {
  const keys = { number: "3", formula: "$x+y$", list: "1, 2" };
  const property = fc.property(scribble, fc.constantFrom("number", "formula", "list"), (typed, input) => {
    const [preview, grade] = [readAs(typed, input, "en"), gradeAnswer(keys[input], typed)];
    if ("tip" in preview) expect(grade).toEqual({ verdict: "unreadable", tip: preview.tip });
    else expect(katex.renderToString(preview.latex)).toContain("katex");
  });
  fc.assert(property, { ...runs, numRuns: 3000 });
});

test("any key without a problem accepts itself", () => {
  const property = fc.property(scribble, fc.boolean(), (text, asFormula) => {
    const source = asFormula ? `$${text}$` : text;
    fc.pre(keyProblem(source) === undefined && !text.includes("+-"));
    expect(gradeAnswer(source, source, { prompt: `Simplify ${source}` }).verdict).toBe("right");
  });
  fc.assert(property, { ...runs, numRuns: 2000 });
});
