import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TutorError } from "../../../src/error.ts";
import { grade } from "../../../src/grading/grade.ts";
import { contentOf, imported } from "./courses.ts";

const one = (gift: string) => imported(gift).questions[0]!;
const marked = (gift: string): string[] => {
  const { key } = one(gift);
  return key.type === "choice" ? key.options.map(({ text, right }) => `${right ? "+" : "-"}${text}`) : [];
};

describe("GIFT", () => {
  it("reads an equals sign the same, escaped or not", () => {
    expect(contentOf(one("2+2\\=4 {T}"))).toEqual(contentOf(one("2+2=4 {T}")));
    expect(marked("Which? {\n=2 + 2 = 4\n~2 + 2 = 5\n}")).toEqual(["+2 + 2 = 4", "-2 + 2 = 5"]);
  });

  it.each([
    ["Is \\[ x \\] fine? {T}", "$$x$$"],
    ["Is \\(\\frac{1}{2} \\neq \\nu\\)? {T}", "$\\frac{1}{2} \\neq \\nu$"],
    ["Is \\\\(\\\\frac\\{1\\}\\{2\\}\\=x\\\\)? {T}", "$\\frac{1}{2}=x$"],
    ["[html]Is \\(a<b\\) and \\(c>d\\)? {T}", "$a<b$ and $c>d$"],
    ["[markdown]Is **this** \\(a_1 * b_1\\)? {T}", "**this** $a_1 * b_1$"],
    ["Is {1, 2} a set? {T}", "{1, 2}"],
  ])("keeps the text of %s", (gift, text) => expect(one(gift).text).toContain(text));

  it.each([
    ["Q {~a ~=b ~c}", ["-a", "+b", "-c"]],
    ["Q {=$$x=1$$ ~$$x=2$$}", ["+$$x=1$$", "-$$x=2$$"]],
    ["Q {\n~a\n\n=b\n\n}", ["-a", "+b"]],
    ["::Name::\n\nQ\n\n{f}", ["-True", "+False"]],
  ])("finds the right choice of %j", (gift, choices) => expect(marked(gift)).toEqual(choices));

  it("gives full marks for three thirds, and keeps a multi-select with one right choice", () => {
    const { key } = one("Q {~%33.33333%a ~%33.33333%b ~%33.33333%c ~%-100%d}");
    const ids = key.type === "choice" ? key.options.map(({ id }) => id) : [];
    expect(grade(key, ids.slice(0, 3)).verdict).toBe("right");
    expect(grade(key, ids.slice(0, 2)).credit).toBeCloseTo(2 / 3, 3);
    expect(one("Q {~%100%a ~b}").key).toMatchObject({ select: "many" });
  });

  it("reads ranges, part marks and catch-all feedback", () => {
    const { key } = one("When? {#=1822:0 =%50%1822:2 ~#Too far off}");
    expect(grade(key, "1822").verdict).toBe("right");
    expect(grade(key, "1824").credit).toBe(0.5);
    expect(grade(key, "1900").matched?.feedback).toBe("Too far off");
    expect(grade(key, "soon").verdict).toBe("unreadable");
    expect(one("Pi? {#3.141..3.142}").key).toMatchObject({ accepted: ["3.1415 ± 0.0005"] });
  });

  it.each([
    ["007", "007", "7"],
    ["1/2", "1/2", "0.5"],
    ["100 cm", "100 cm", "1 m"],
    ["%reset", "%reset", "reset"],
    ["Москва", "москва", "Минск"],
  ])("takes the short answer %s as text", (answer, right, wrong) => {
    const { key } = one(`Q {=${answer}}`);
    expect([grade(key, right).verdict, grade(key, wrong).verdict]).toEqual(["right", "wrong"]);
  });

  it("reads several gaps, in either syntax", () => {
    const { text, key } = one("I {=am} and {2:MC:~is~=are} and {#3:1}.");
    expect(text).toBe("I [[1]] and [[2]] and [[3]].");
    expect(key).toMatchObject({
      gaps: [
        { key: { accepted: ["am"] } },
        { weight: 2, key: { options: [{ right: false }, { right: true }] } },
        { key: { accepted: ["3 ± 1"] } },
      ],
    });
  });

  it("names a bad question with its line, and keeps the others", () => {
    const { questions, skipped, course } = imported(
      "$CATEGORY: $course$/top/km//h\nOne? {T}\nTwo? {F}\n\n::Bad::Three? {=a ~b\n\nFour? {=d}\n\n::Essay::Discuss. {}",
    );
    expect(questions.map(({ text }) => text)).toEqual(["One?", "Two?", "Four?"]);
    expect(course.topics[0]!.title).toBe("km/h");
    expect(skipped).toMatchObject([
      { name: "Bad", line: 5, reason: expect.stringContaining("braces") },
      { name: "Essay" },
    ]);
  });

  const SAMPLE =
    "$CATEGORY: Één\n\n::A::Où? {\n=ici#Oui\n~là\n}\n\n// note\nB {TRUE}\n\nC {=a -> 1 =b -> 2}\n\nD {#1..3}\n";
  it.each([
    ["a byte order mark and CRLF", Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
    ["doubled line ends", Buffer.from(SAMPLE.replaceAll("\n", " \n\t\n"))],
    ["lower case", Buffer.from(SAMPLE.replace("CATEGORY", "category").replace("TRUE", "true"))],
  ])("reads a file with %s like a clean one", (_, bytes) =>
    expect(imported(bytes).course).toEqual(imported(SAMPLE).course),
  );

  it("imports or refuses a mangled file, and never crashes", () => {
    const edit = fc.tuple(
      fc.nat(SAMPLE.length),
      fc.nat(4),
      fc.constantFrom(..."{}~=#%:\\\n*`", "->", "{1:MC:", "..", "####", ""),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
        try {
          const { found, skipped, course } = imported(
            edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLE),
          );
          expect(course.topics.flatMap(({ tasks }) => tasks).length + skipped.length).toBe(found);
        } catch (error) {
          if (!(error instanceof TutorError)) throw error;
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
