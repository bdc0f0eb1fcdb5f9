import type { OpenKey } from "../key.ts";
import { gradeOpen } from "../open.ts";
import { unreadable } from "../question.ts";
import { TIPS } from "../tip-codes.ts";
import type { KeyType } from "./key-type.ts";

export const open: KeyType<OpenKey> = {
  grade: (_, answer) => (typeof answer === "string" ? gradeOpen(answer) : unreadable(TIPS["as-text"])),
  input: () => "open",
  answerText: (key) => key.model,
  describe: () => ["an open question, not graded"],
  given: (_, answer) => [answer].flat().map((text) => ({ text, typed: true })),
  samples: () => [],
  offers: () => [],
  rules: () => [],
};
