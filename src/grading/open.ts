import { EMPTY, visible } from "./characters.ts";
import type { Grade } from "./key.ts";
import { unreadable } from "./question.ts";

export const MAX_OPEN_LENGTH = 10_000;

export function gradeOpen(answer: string): Grade {
  if (answer.length > MAX_OPEN_LENGTH)
    return unreadable(`That is too long. Use at most ${MAX_OPEN_LENGTH} characters.`);
  return visible(answer) ? { verdict: "ungraded" } : unreadable(EMPTY);
}
