import { type Body, type MoodleAnswer, Refusal, type Rich } from "../moodle/model.ts";
import { withTolerance } from "../moodle/numbers.ts";
import { trueOrFalse } from "../moodle/true-false.ts";
import { release } from "./escapes.ts";

const FORMATS: Record<string, Rich["format"]> = { html: "html", plain: "plain", markdown: "markdown", moodle: "auto" };
export const TRUTH = /^(T|TRUE|F|FALSE)\s*(?:#|$)/i;

/** Text that may name its own format, as in `[html]…`. */
export function richText(source: string, format: Rich["format"]): Rich {
  const [start = "", name = ""] = /^\s*\[(html|plain|markdown|moodle)\]/i.exec(source) ?? [];
  return { text: release(source.slice(start.length).trim()), format: FORMATS[name.toLowerCase()] ?? format };
}

/** Reads what stands between the braces, without its general feedback. */
export function readAnswers(source: string, format: Rich["format"]): Body {
  if (!source) throw new Refusal("An essay cannot be marked automatically.", true);
  if (TRUTH.test(source)) {
    const [, ifWrong = "", ifRight = ""] = source.split("#");
    const [wrong, right] = [richText(ifWrong, format), richText(ifRight, format)];
    return /^t/i.test(source) ? trueOrFalse(true, right, wrong) : trueOrFalse(false, wrong, right);
  }
  const isNumber = source.startsWith("#");
  const parts = splitAnswers(isNumber ? source.slice(1).trim() : source);
  const answers = parts.map((part) => readAnswer(part, format));
  if (isNumber) return { kind: "number", answers: answers.map(withTolerance) };
  if (parts.some((part) => part.startsWith("~"))) {
    // Among choices, only = makes one right.
    if (!/^[=~]/.test(parts[0]!) && !parts[0]!.startsWith("%")) answers[0]!.fraction = 0;
    return { kind: "choice", answers, single: parts.some((part) => /^~?=/.test(part)), shuffle: true };
  }
  if (parts.length < 2 || !parts.some((part) => part.split("#")[0]!.includes("->")))
    return { kind: "text", answers, exactCase: false };
  return { kind: "matching", pairs: parts.map((part) => readPair(part, format)) };
}

/** Where each answer has a line of its own, the = of `~2 + 2 = 5` is text, though it was not escaped. */
function splitAnswers(source: string): string[] {
  const lines = source.split("\n").map((line) => line.trim());
  const isListed = lines.filter((line) => /^[=~]/.test(line)).length > 1 && !lines.some((line) => /\s~\S/.test(line));
  const listed = source.includes("~") ? /^(?=[ \t]*[=~])/m : /^(?=[ \t]*=)|(?<=\S )(?==[^\s=])/m;
  return source
    .split(isListed ? listed : /(?=~)|(?<!~)(?==)/)
    .map((part) => part.trim())
    .filter((part) => !/^[=~]?$/.test(part));
}

function readAnswer(source: string, format: Rich["format"]): MoodleAnswer {
  const [start, mark, percent] = /^(~=|[=~])?\s*(?:%(-?\d+(?:[.,]\d*)?)%)?/.exec(source)!;
  const [text, ...feedback] = source.slice(start.length).split("#");
  const fraction = percent ? Number(percent.replace(",", ".")) / 100 : Number(mark !== "~");
  return { ...richText(text!, format), fraction, feedback: richText(feedback.join("#"), format) };
}

function readPair(source: string, format: Rich["format"]): { left: Rich; right: Rich } {
  const arrow = source.indexOf("->");
  if (arrow < 0) throw new Refusal(`The pair “${release(source).slice(0, 60)}” has no -> between its sides.`);
  return {
    left: richText(source.slice(0, arrow).replace(/^=/, ""), format),
    right: richText(source.slice(arrow + 2), "auto"),
  };
}
