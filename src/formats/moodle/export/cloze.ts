import type { Gap } from "../../../grading/key.ts";
import { typedAnswers } from "./typed.ts";
import type { Writer } from "./writer.ts";
import { escapeXml } from "./xml.ts";

/** Moodle decodes character references in a gap, and they are safer there than its backslashes. */
const shielded = (html: string): string =>
  html.replace(/[}~\\]|(?<!&)#|^[=%]/g, (char) => `&#${char.charCodeAt(0)};`).replaceAll("\n", " ");

/** A gap in Moodle's Cloze syntax. */
export function clozeGap({ key, weight = 1 }: Gap, writer: Writer): string {
  const marks = Math.max(1, Math.round(weight));
  if (marks !== weight) writer.warn(`Moodle gives a gap whole marks, so ${weight} is now ${marks}.`);
  const gap = (type: string, answers: { html: string; percent: number; feedback?: string }[]): string => {
    const parts = answers.map(({ html, percent, feedback }) => {
      const credit = percent === 100 ? "=" : percent ? `%${percent}%` : "";
      return `${credit}${shielded(html)}${feedback ? `#${shielded(writer.html(feedback))}` : ""}`;
    });
    return `{${marks}:${type}:${parts.join("~")}}`;
  };
  if (key.type === "choice") {
    return gap(
      key.shuffle === false ? "MULTICHOICE" : "MULTICHOICE_S",
      key.options.map(({ text, right, weight = 0, feedback }) => ({
        html: writer.html(text),
        percent: right ? 100 : weight,
        feedback,
      })),
    );
  }
  const { isNumeric, exactCase, answers } = typedAnswers(key, writer);
  if (answers.some(({ unit }) => unit)) writer.warn("A gap in Moodle takes the number without its unit.");
  return gap(
    isNumeric ? "NUMERICAL" : exactCase ? "SHORTANSWER_C" : "SHORTANSWER",
    answers.map((answer) => ({
      ...answer,
      html: escapeXml(answer.text) + (answer.tolerance ? `:${answer.tolerance}` : ""),
    })),
  );
}
