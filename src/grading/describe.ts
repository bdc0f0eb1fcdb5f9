import { readAnswerLine } from "./answer-line.ts";
import type { Key } from "./key.ts";

function describeLine(source: string): string {
  const accepted = readAnswerLine(source);
  return "tip" in accepted ? `the unreadable "${source}"` : accepted.describe();
}

function clausesOf(key: Key): (string | false | undefined)[] {
  if (key.type === "open") return ["an open question, not graded"];
  if (key.type === "choice") {
    const right = key.options.filter((option) => option.right).map(({ text }) => `"${text.replace(/\s+/g, " ")}"`);
    return [
      `choose ${key.select === "one" ? "one" : "any"} of ${key.options.length}`,
      `right: ${right.join(" and ")}`,
      key.shuffle === false && "not shuffled",
    ];
  }
  return [
    key.accepted.map(describeLine).join(", or "),
    key.form && `form: ${key.form}`,
    key.case && "capitals count",
    key.order && "in any order",
    ...(key.wrong ?? []).map(({ answer }) => `feedback for ${describeLine(answer)}`),
  ];
}

/** How a key was read, on one line, for its author. */
export const describeKey = (key: Key): string => clausesOf(key).filter(Boolean).join("; ");
