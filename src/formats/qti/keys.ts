import type { ChoiceDraft, KeyDraft } from "../../course/write.ts";
import { ANY_OTHER, type MatchingKey, type TypedKey } from "../../grading/key.ts";
import type { BankQuestion } from "../bank.ts";
import { type ItemContext, NO_KEY, paragraphs, refuse } from "./item.ts";

/** An option or a typed answer. `share` is its part of the full marks, which are 1. */
export interface Scored {
  text: string;
  share: number;
  feedback?: string;
}

const percent = (share: number): number => Math.max(-100, Math.min(100, Number((share * 100).toFixed(5))));
const isFull = ({ share }: Scored): boolean => share > 0.9999;
const oneLine = (text: string): string => text.replace(/\s*\\?\n\s*/g, " ");

/** Without the noise of binary fractions. */
export const decimal = (value: number): string => String(Number(value.toPrecision(14)));

export function rangeAnswer(low: number, high: number): string {
  if (!Number.isFinite(low + high)) refuse("Its answer is a range with an open end.");
  const margin = Number((Math.abs(high - low) / 2).toPrecision(10));
  return margin ? `${decimal((low + high) / 2)} ± ${margin}` : decimal(low);
}

/** A line that accepts this text, and not a number, list or formula that it resembles. */
export function textAnswer(text: string): string {
  const isPlain = /^-?(0|[1-9]\d*)(\.\d*[1-9])?$/.test(text) || /^\p{L}[^$`{}\\]*$/u.test(text);
  return isPlain ? oneLine(text) : `\`${oneLine(text)}\``;
}

export function choiceKey(
  scored: Scored[],
  { many = false, weighted = false, shuffle = false },
  { note }: ItemContext,
): ChoiceDraft {
  const isRight = (option: Scored): boolean => (many ? option.share > 0 : isFull(option));
  if (scored.some((option) => !option.text && isRight(option))) refuse("Its right option is empty.");
  const kept = new Map<string, Scored>();
  for (const option of scored.filter(({ text }) => text)) {
    const twin = kept.get(option.text);
    if (twin && isRight(twin) !== isRight(option)) refuse("A right and a wrong option read the same.");
    if (!twin) kept.set(option.text, option);
  }
  if (kept.size < scored.length) note("Empty or repeated options were left out.");
  const options = [...kept.values()].map((option) => ({
    text: option.text,
    right: isRight(option),
    ...(option.feedback && { feedback: option.feedback }),
    ...((many ? weighted : option.share > 0 && !isFull(option)) && { weight: percent(option.share) }),
  }));
  if (!options.some(({ right }) => right)) refuse(NO_KEY);
  return { type: "choice", select: many ? "many" : "one", options, ...(!shuffle && { shuffle: false }) };
}

export function typedKey(answers: Scored[], exactCase = false): TypedKey {
  const folded = (text: string): string => (exactCase || text.startsWith("`") ? text : text.toLowerCase());
  const distinct = new Map<string, Scored>();
  for (const answer of answers.toSorted((a, b) => b.share - a.share)) {
    if (!distinct.has(folded(answer.text))) distinct.set(folded(answer.text), answer);
  }
  const accepted = [...distinct.values()].filter(isFull).map(({ text }) => text);
  if (accepted.length === 0) refuse(NO_KEY);
  const wrong = [...distinct.values()]
    .filter((answer) => !isFull(answer) && (answer.share > 0 || answer.feedback))
    .map(({ text, share, feedback = "" }) => ({
      answer: text,
      feedback,
      ...(share > 0 && { weight: percent(share) }),
    }));
  return { type: "typed", accepted, ...(exactCase && { case: "exact" }), ...(wrong.length > 0 && { wrong }) };
}

/** `links` are the right pairs, among all of `lefts` and `rights`. */
export function matchingKey(
  links: [left: string, right: string][],
  lefts: string[],
  rights: string[],
  context: ItemContext,
): MatchingKey | ChoiceDraft {
  const pairs = links.map(([left, right]) => ({ left: oneLine(left), right: oneLine(right) }));
  const whole = [
    ...new Map(pairs.filter(({ left, right }) => left && right).map((pair) => [JSON.stringify(pair), pair])).values(),
  ];
  if (whole.length === 0) refuse(NO_KEY);
  const used = (side: "left" | "right"): Set<string> => new Set(whole.map((pair) => pair[side]));
  if (used("left").size === whole.length) {
    if (whole.length < lefts.length) context.note("Entries that are empty, repeated or match nothing were left out.");
    const extra = [...new Set(rights.map(oneLine))].filter((right) => right && !used("right").has(right));
    return { type: "matching", pairs: whole, ...(extra.length > 0 && { extra }) };
  }
  if (used("right").size === whole.length) {
    return matchingKey(
      links.map(([left, right]) => [right, left]),
      rights,
      lefts,
      context,
    );
  }
  if (lefts.length * rights.length > 50) refuse("Entries on both of its sides have several matches.");
  context.note("Entries on both sides have several matches, so the learner ticks the right pairs.");
  const options = lefts.flatMap((left) =>
    rights.map((right) => ({
      text: `${left} → ${right}`,
      share: Number(links.some(([a, b]) => a === left && b === right)),
    })),
  );
  return choiceKey(options, { many: true }, context);
}

export function orderingKey(items: string[]): KeyDraft {
  return items.length > 1 ? { type: "ordering", items: items.map(oneLine) } : refuse(NO_KEY);
}

/** Markdown that the source shows after any answer, after a right one, and after a wrong one. */
export type Feedback = Record<"general" | "right" | "wrong", string[]>;

/** A single choice holds feedback on its options. A typed key holds it as a catch-all. Elsewhere, what follows a wrong answer is a hint. */
export function question(text: string, key: KeyDraft, { general, right, wrong }: Feedback): BankQuestion {
  const solution = (...more: string[]) =>
    paragraphs([...more, ...general]) ? { solution: paragraphs([...more, ...general]) } : {};
  const lone = key.type === "gaps" && key.gaps.length === 1 ? key.gaps[0]!.key : key;
  if (lone.type === "typed" && paragraphs(wrong)) {
    const catchAll = { answer: ANY_OTHER, feedback: paragraphs(wrong) };
    const typed = { ...lone, wrong: [...(lone.wrong ?? []), catchAll] };
    return {
      text,
      key: lone === key ? typed : { type: "gaps", gaps: [{ key: typed }] },
      hints: [],
      ...solution(...right),
    };
  }
  if (key.type !== "choice" || key.select === "many") {
    return { text, key, hints: paragraphs(wrong) ? [{ text: paragraphs(wrong) }] : [], ...solution(...right) };
  }
  const options = key.options.map((option) => {
    const feedback = paragraphs([option.feedback, ...(option.right ? right : wrong)]);
    return feedback ? { ...option, feedback } : option;
  });
  return { text, key: { ...key, options }, hints: [], ...solution() };
}
