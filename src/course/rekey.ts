import { TutorError } from "../error.ts";
import type { Key } from "../grading/key.ts";
import { isWeighted } from "../grading/types/choice.ts";
import { editLines } from "./fix-ids.ts";

/**
 * Writes a question's new key over the old one, which stands on `lines`, and changes no other byte.
 * `wanted` has the text of each `Answer:` line, or the ids of the right options. The `dropped` lines go.
 */
export function rewriteKey(
  bytes: Uint8Array,
  lines: number[],
  key: Key,
  wanted: string[],
  dropped: number[] = [],
): Uint8Array {
  if (key.type === "open") throw new TutorError("invalid", "An open question is not graded, so it has no key.");
  if (key.type !== "typed" && (key.type !== "choice" || isWeighted(key)))
    throw new TutorError("invalid", "This key has parts or weights. Change it in the course editor.");
  if (key.type === "choice") {
    const unknown = wanted.find((id) => !key.options.some((option) => option.id === id));
    if (unknown !== undefined) throw new TutorError("invalid", `This question has no option "${unknown}".`);
    if (key.select === "one" && wanted.length > 1) {
      throw new TutorError(
        "invalid",
        "Learners pick one option here, so one is right. Override marks to accept another.",
      );
    }
    return editLines(bytes, (line, number) => {
      const option = key.options[lines.indexOf(number)];
      return option ? line.replace(/\[\s*x?\s*\]/i, wanted.includes(option.id) ? "[x]" : "[ ]") : line;
    });
  }
  if (wanted.some((answer) => /[\r\n]|<!--/.test(answer))) {
    throw new TutorError("invalid", "An answer is one line, with no comment in it.");
  }
  return editLines(bytes, (line, number) => {
    const index = lines.indexOf(number);
    if (index < 0) return dropped.includes(number) ? "" : line;
    const answers = index === lines.length - 1 ? wanted.slice(index) : wanted.slice(index, index + 1);
    const [, text, end] = /^([^\r\n]*)(.*)$/s.exec(line)!;
    const old = key.accepted[index]!;
    const at = text!.indexOf(old, text!.search(/[:：]/) + 1);
    const written = answers.map((answer) => text!.slice(0, at) + answer + text!.slice(at + old.length));
    return written.length > 0 ? written.join(end || "\n") + end : "";
  });
}
