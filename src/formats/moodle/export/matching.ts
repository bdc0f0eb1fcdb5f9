import type { MatchingKey } from "../../../grading/key.ts";
import { htmlToPlain } from "../../html/markdown.ts";
import type { Writer } from "./writer.ts";
import { element, escapeXml, named } from "./xml.ts";

/** The width of Moodle's database column. */
const LONGEST_CHOICE = 255;

const hasFigure = (markdown: string): boolean => markdown.includes("![");

/** Moodle shows the right sides in a drop-down list, as bare text. */
export function matchingElements({ pairs, extra = [] }: MatchingKey, writer: Writer): string[] {
  let all = [...pairs, ...extra.map((right) => ({ left: "", right }))];
  const isOneToOne = new Set(all.map(({ right }) => right)).size === pairs.length && extra.length === 0;
  if (isOneToOne && all.some(({ right }) => hasFigure(right)) && !all.some(({ left }) => hasFigure(left))) {
    writer.warn("Moodle shows figures only on the left of a pair, so the sides are swapped.");
    all = all.map(({ left, right }) => ({ left: right, right: left }));
  }
  const choiceOf = (markdown: string): string => {
    const html = writer.html(markdown);
    if (/<|\\[([]/.test(html)) writer.warn("Moodle's drop-down lists show no formulas, figures or formatting.");
    if (html.length <= LONGEST_CHOICE && !hasFigure(markdown)) return html;
    const plain = escapeXml(htmlToPlain(html));
    if (plain.length > LONGEST_CHOICE) writer.warn(`A right side is cut to ${LONGEST_CHOICE} characters.`);
    return plain.slice(0, LONGEST_CHOICE);
  };
  const subquestions = all.map(({ left, right }) =>
    element("subquestion", [...writer.holding(writer.html(left)), named("answer", choiceOf(right))], {
      format: "html",
    }),
  );
  return [element("shuffleanswers", "true"), ...subquestions];
}
