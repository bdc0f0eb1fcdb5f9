import { visible } from "./characters.ts";
import type { Grade } from "./key.ts";
import { unreadable } from "./question.ts";
import { fillTip, TIPS } from "./tip-codes.ts";

export const MAX_OPEN_LENGTH = 10_000;

export function gradeOpen(answer: string): Grade {
  if (answer.length > MAX_OPEN_LENGTH) return unreadable(fillTip("too-long", MAX_OPEN_LENGTH));
  return visible(answer) ? { verdict: "ungraded" } : unreadable(TIPS.empty);
}
