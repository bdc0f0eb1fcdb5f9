import type { Form, Grade } from "./key.ts";
import type { Prompt } from "./prompt.ts";

/** What the graders of typed answers know besides the key. */
export interface Question {
  locale?: string;
  form?: Form;
  /** Read on first use, as most verdicts do not need it. */
  prompt: () => Prompt;
}

/** One `Answer:` line, read and ready to grade with. */
export interface Accepted {
  input: "number" | "formula" | "list" | "text";
  markdown: string;
  grade: (typed: string, question: Question) => Grade;
}

export const right = (): Grade => ({ verdict: "right" });
export const wrong = (): Grade => ({ verdict: "wrong" });
export const unreadable = (tip: string): Grade => ({ verdict: "unreadable", tip });
export const wrongForm = (tip: string): Grade => ({ verdict: "wrong-form", tip });
