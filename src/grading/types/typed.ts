import { TutorError } from "../../error.ts";
import { readAnswerLine } from "../answer-line.ts";
import { MAX_LENGTH, TOO_LONG } from "../characters.ts";
import {
  ANY_OTHER,
  type Answer,
  type Grade,
  type GradeOptions,
  type Input,
  type TypedKey,
  type Verdict,
} from "../key.ts";
import { type Prompt, readPrompt } from "../prompt.ts";
import { type Accepted, earning, type Question, unreadable } from "../question.ts";
import { TIPS } from "../tip-codes.ts";
import type { KeyType } from "./key-type.ts";

// Keys never change once they are made, so each is read only once.
const lines = new WeakMap<TypedKey, Accepted[]>();
const prompts = new WeakMap<TypedKey, { markdown: string; prompt: Prompt }>();

function readLine(source: string, key: TypedKey): Accepted {
  const accepted = readAnswerLine(source, key);
  if ("tip" in accepted) throw new TutorError("invalid", `The key “${source}” cannot be used. ${accepted.tip}`);
  return accepted;
}

function linesOf(key: TypedKey): Accepted[] {
  let read = lines.get(key);
  if (!read) {
    read = (key.accepted.length > 0 ? key.accepted : [""]).map((line) => readLine(line, key));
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

function gradeTyped(key: TypedKey, answer: Answer, options?: GradeOptions): Grade {
  if (typeof answer !== "string") return unreadable(TIPS["as-text"]);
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
  const mistakes = key.wrong ?? options?.wrong ?? [];
  const catchAll = best.verdict === "wrong" ? mistakes.find((mistake) => mistake.answer === ANY_OTHER) : undefined;
  const matched =
    mistakes.find(
      (mistake) => readLine(mistake.answer, key).grade(answer, { ...question, form: "any" }).verdict === "right",
    ) ?? catchAll;
  return matched ? { ...earning((matched.weight ?? 0) / 100), matched } : best;
}

/** One in which every alternative can be typed. */
function inputFor(key: TypedKey): Input {
  const inputs = linesOf(key).map((line) => line.input);
  if (inputs.every((input) => input === inputs[0])) return inputs[0]!;
  return inputs.every((input) => input === "number" || input === "formula") ? "formula" : "text";
}

function describeLine(source: string, key: TypedKey): string {
  const accepted = readAnswerLine(source, key);
  return "tip" in accepted ? `the unreadable "${source}"` : accepted.describe();
}

const partlyRight = ({ wrong = [] }: TypedKey): string[] =>
  wrong.flatMap(({ answer, weight }) => (weight ? `${answer} {${weight}%}` : []));

function samples(key: TypedKey): Answer[] {
  // A unit stands before the tolerance or after it.
  const bare = [/\s*(±|\+\/?-).*/, /\s*(±|\+\/?-)\s*\S+/].flatMap((tolerance) =>
    key.accepted.map((written) => written.replace(/^([$`])(.*)\1$/, "$2").replace(tolerance, "")),
  );
  return [...bare, ...key.accepted, "987654", `${bare[0]}987`, ...bare.map((text) => `987${text.replace("-", "")}`)];
}

export const typed: KeyType<TypedKey> = {
  grade: gradeTyped,
  input: inputFor,
  answerText: (key) => linesOf(key)[0]!.markdown,
  describe: (key) => [
    key.accepted.map((line) => describeLine(line, key)).join(", or "),
    key.form && `form: ${key.form}`,
    key.case && "capitals count",
    key.order && "in any order",

    ...(key.wrong ?? []).map(
      ({ answer, weight }) => `${weight ? `${weight}%` : "feedback"} for ${describeLine(answer, key)}`,
    ),
  ],
  feedback(key, answer, options) {
    const feedback = key.wrong && gradeTyped(key, answer, options).matched?.feedback;
    return feedback ? [feedback] : [];
  },
  given: (_, answer) => [answer].flat().map((text) => ({ text, typed: true })),
  samples,
  offers: () => [],
  rules: (key) => [key.accepted.toSorted(), { ...key, accepted: undefined, wrong: partlyRight(key) }],
};
