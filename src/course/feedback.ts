import { TutorError } from "../error.ts";
import { editLines } from "./fix-ids.ts";
import type { WrittenKey } from "./prose.ts";

/**
 * Writes the feedback for one option, by its id, or for one typed answer, in place of any that it has. No other byte
 * changes. A typed answer that has none gets a `Wrong:` line under the key.
 */
export function rewriteFeedback(
  bytes: Uint8Array,
  { key, spans }: WrittenKey,
  answer: string,
  text: string,
): Uint8Array {
  if (key.type === "open")
    throw new TutorError("invalid", "An open question is not graded, so it has no wrong answers.");
  if (key.type !== "typed" && key.type !== "choice")
    throw new TutorError("invalid", "This question has several parts. Change it in the course editor.");
  if (/[\r\n]/.test(answer)) throw new TutorError("invalid", "An answer is one line.");
  if (`${answer} ${text}`.includes("<!--"))
    throw new TutorError("invalid", 'Leave out "<!--", which starts a comment.');
  if (key.type === "typed" && key.accepted.includes(answer)) {
    throw new TutorError("invalid", `"${answer}" is a right answer. Feedback goes on a wrong one.`);
  }
  const answers =
    key.type === "choice"
      ? key.options.map(({ id }) => id)
      : [...key.accepted, ...(key.wrong ?? []).map((wrong) => wrong.answer)];
  const span = spans[answers.indexOf(answer)];
  if (!span && key.type === "choice") throw new TutorError("invalid", `This question has no option "${answer}".`);
  const { own, feedback } = span ?? spans.at(-1)!;
  const last = (span ? own : [...own, ...feedback]).at(-1);
  const added = [
    ...(span ? [] : [`Wrong: ${answer}`]),
    ...text.split(/\r\n|\r|\n/).map((line) => `  > ${line}`.trimEnd()),
  ];
  let [indent, end] = ["", "\n"];
  return editLines(bytes, (line, number) => {
    const ending = /[\r\n]+$/.exec(line)?.[0];
    end = ending ?? end;
    if (number === own[0]) indent = /^[ \t]*/.exec(line)![0];
    if (number !== last) return span?.feedback.includes(number) ? "" : line;
    return line + (ending ? "" : end) + added.map((each) => indent + each + end).join("");
  });
}

/** The lines of each `Wrong:` that a new key accepts, with their feedback. */
export function outdatedLines({ key, lines, spans }: WrittenKey, accepted: string[]): number[] {
  const wrong = (key.type === "typed" && key.wrong) || [];
  return wrong.flatMap(({ answer }, index) => {
    const { own, feedback } = spans[lines.length + index]!;
    return accepted.includes(answer) ? [...own, ...feedback] : [];
  });
}
