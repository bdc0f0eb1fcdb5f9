import { slug } from "../../course/names.ts";
import type { Problem } from "./content.ts";

const longestHeading = 60;

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** An exercise is shown alone, so the book's lead-in to a run of them points at nothing. */
export const withoutLeadIn = (title: string): string =>
  title.trim().replace(/^(?:in|for) the following exercises?, (.)/i, (_, first) => first.toUpperCase());

/** Letters, digits and hyphens, cut at a word so that paths stay short. */
export function fileName(text: string): string {
  return (slug(text) || "untitled").replace(/^(?=.{61})(.{1,60})-.*$/u, "$1");
}

/** A problem's title as plain words, or nothing if it would make a poor heading. */
export function headingOf(title: string): string {
  const heading = withoutLeadIn(title)
    .replace(/\\n|[\s\p{Cc}]+/gu, " ")
    .replace(/( #\d+)?[ .:]*$/, "")
    .trim();
  return heading.length <= longestHeading && heading.includes(" ") && !/[$#{<*_`[\\]/.test(heading) ? heading : "";
}

const asksSomething =
  /\?|\b(solve|simplify|evaluate|find|add|subtract|multiply|divide|convert|translate|write|name|round|graph|determine|identify|choose|fill|use|what|which|how)\b/i;

/** Many titles say what to do, and the question cannot be answered without them. Those go into its text. */
export function instructionOf({ title, body, steps }: Problem): string {
  const instruction = withoutLeadIn(title);
  const texts = steps.map((step) => `${body} ${step.stepTitle} ${step.stepBody}`.trim());
  const words = instruction.replace(/[.:]$/, "").toLowerCase();
  if (texts.every((text) => text.toLowerCase().startsWith(words))) return "";
  const isSentence = /[:.?]$/.test(instruction);
  const saysMore = isSentence || /\$|^(in|for) the following/i.test(title) || title.length > longestHeading;
  if (!saysMore && texts.every((text) => asksSomething.test(text))) return "";
  return isSentence ? instruction : `${instruction}.`;
}

/** A skill's id is its name in lower case, with underscores for spaces and hyphens. */
export function skillTitle(skill: string): string {
  return capitalise(
    skill
      .replace(/(?<![a-z])([xy])__(?=and|or)/g, "$1- ")
      .replace(/(?<![a-z])([xy])_+(?=intercept|axis|coordinate)/g, "$1-")
      .replace(/:?[_\s]+/g, " ")
      .replace(/\.$/, "")
      .replace(/\bu\.s\b/g, "U.S")
      .replace(/\b(fahrenheit|celsius|pythagorean)\b/g, capitalise)
      .trim(),
  );
}

/** One title for two skills: "Multiply integers" and "Divide integers" give "Multiply and divide integers". */
export function jointTitle(first: string, second: string): string {
  const lowered = second.charAt(0).toLowerCase() + second.slice(1);
  const [a, b] = [first.split(" "), lowered.split(" ")];
  const same = (x = "", y = ""): boolean =>
    x.toLowerCase().replace(/^or$/, "and") === y.toLowerCase().replace(/^or$/, "and");
  const start = a.findIndex((word, at) => !same(word, b[at]));
  if (start === -1) return a.length < b.length ? second : first;
  const end = a
    .slice(start)
    .toReversed()
    .findIndex((word, at) => !same(word, b.at(-1 - at)));
  const [onlyA, onlyB] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  const short = [onlyA, onlyB].every((words) => words.length > 0 && words.length <= 4);
  if (!short || end < 1) return `${first}; ${lowered}`;
  const both = `${onlyA.join(" ")} and ${onlyB.join(" ")}`.replace(/ and (?=.* and )/g, ", ");
  return [...a.slice(0, start), both, ...a.slice(a.length - end)].join(" ");
}

/** Numbers the titles that several share. */
export function numberRepeats(titles: string[]): string[] {
  const totals = new Map<string, number>();
  const ordinals = titles.map((title) => {
    const ordinal = (totals.get(title.toLowerCase()) ?? 0) + 1;
    totals.set(title.toLowerCase(), ordinal);
    return ordinal;
  });
  return titles.map((title, at) => (totals.get(title.toLowerCase()) === 1 ? title : `${title} (${ordinals[at]})`));
}
