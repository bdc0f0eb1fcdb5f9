import { TutorError } from "../error.ts";
import { readAnswerLine } from "./answer-line.ts";
import { MAX_LENGTH, TOO_LONG } from "./characters.ts";
import { gradeChoice, rightOptions } from "./choice.ts";
import type { Answer, Grade, GradeOptions, Input, Key, TypedKey, Verdict } from "./key.ts";
import { gradeOpen } from "./open.ts";
import { type Prompt, readPrompt } from "./prompt.ts";
import { type Accepted, type Question, unreadable } from "./question.ts";

export { keyDoubt, keyProblem } from "./answer-line.ts";

// Keys never change once they are made, so each is read only once.
const lines = new WeakMap<TypedKey, Accepted[]>();
const prompts = new WeakMap<TypedKey, { markdown: string; prompt: Prompt }>();

function readLine(source: string): Accepted {
  const accepted = readAnswerLine(source);
  if ("tip" in accepted) throw new TutorError("invalid", `The key “${source}” cannot be used. ${accepted.tip}`);
  return accepted;
}

function linesOf(key: TypedKey): Accepted[] {
  let read = lines.get(key);
  if (!read) {
    read = (key.accepted.length > 0 ? key.accepted : [""]).map(readLine);
    lines.set(key, read);
  }
  return read;
}

function promptOf(key: TypedKey, markdown = ""): Prompt {
  if (prompts.get(key)?.markdown !== markdown) prompts.set(key, { markdown, prompt: readPrompt(markdown) });
  return prompts.get(key)!.prompt;
}

/** Among alternatives, the verdict that comes closest counts. */
const CLOSENESS: Record<Verdict, number> = { right: 3, "wrong-form": 2, wrong: 1, unreadable: 0, ungraded: 0 };

export function grade(key: Key, answer: Answer, options?: GradeOptions): Grade {
  if (key.type === "choice") return gradeChoice(key, answer);
  if (typeof answer !== "string") return unreadable("Type your answer as text.");
  if (key.type === "open") return gradeOpen(answer);
  const accepted = linesOf(key);
  if (answer.length > MAX_LENGTH) return unreadable(TOO_LONG);
  const question: Question = {
    locale: options?.locale,
    form: key.form ?? options?.form,
    case: key.case ?? options?.case,
    order: key.order ?? options?.order,
    prompt: () => promptOf(key, options?.prompt),
  };
  const best = accepted
    .map((line) => line.grade(answer, question))
    .reduce((best, next) => (CLOSENESS[next.verdict] > CLOSENESS[best.verdict] ? next : best));
  if (best.verdict === "right" || best.verdict === "wrong-form") return best;
  const matched = (key.wrong ?? options?.wrong)?.find(
    (mistake) => readLine(mistake.answer).grade(answer, { ...question, form: "any" }).verdict === "right",
  );
  return matched ? { verdict: "wrong", matched } : best;
}

/** Grades against the text after `Answer:`, or against several such alternatives. */
export function gradeAnswer(key: string | string[], answer: string, options?: GradeOptions): Grade {
  return grade({ type: "typed", accepted: [key].flat() }, answer, options);
}

/** Which control to show: one in which every alternative can be typed. */
export function inputOf(key: Key): Input {
  if (key.type === "choice") return key.select;
  if (key.type === "open") return "open";
  const inputs = linesOf(key).map((line) => line.input);
  if (inputs.every((input) => input === inputs[0])) return inputs[0]!;
  return inputs.every((input) => input === "number" || input === "formula") ? "formula" : "text";
}

/** The right answer in Markdown, for the solution. */
export function answerText(key: Key): string {
  if (key.type === "open") return key.model;
  return key.type === "choice" ? rightOptions(key) : linesOf(key)[0]!.markdown;
}
