/** What counts as right. Keys are plain data, as they are stored with each course version. */
export type Key = ChoiceKey | TypedKey | OpenKey | GapsKey | MatchingKey | OrderingKey;

export interface ChoiceKey {
  type: "choice";
  select: "one" | "many";
  options: Option[];
  /** The options are shown in the author's order. */
  shuffle?: false;
}

export interface Option {
  /** Made from the text, so that it survives reordering and says nothing about the key. */
  id: string;
  text: string;
  right: boolean;
  feedback?: string;
  /**
   * Percent of the marks that choosing it earns, from -100 to 100. Without any weight, a choice is all or nothing.
   * With `select: "one"`, only a wrong option has one. With `"many"`, the right ones are those above 0.
   */
  weight?: number;
}

export interface TypedKey {
  type: "typed";
  /** Each `Answer:` line, as the author wrote it. */
  accepted: string[];
  form?: Form;
  /** Capitals count in text. */
  case?: "exact";
  /**
   * The keys are numbers with units, such as `100 cm` or `9.8 ± 0.1 m/s^2`. Known units need no setting. This holds
   * the author's own, as on a `Units:` line: `1 m = 100 cm = 0.001 km`, or only `widgets`.
   */
  units?: string;
  /** A bare number is taken to be in the key's unit. */
  unit?: "optional";
  /** A list's items may come in any order. */
  order?: "any";
  /** Wrong answers that have feedback of their own. */
  wrong?: WrongAnswer[];
}

/** `Wrong: *` gives feedback on every wrong answer that no other line matches. */
export const ANY_OTHER = "*";

export interface WrongAnswer {
  /** As written after `Wrong:`, and read like a key. */
  answer: string;
  /** Markdown. It may be empty where there is a weight. */
  feedback: string;
  /** Percent of the marks, above 0 and below 100, for a partly right answer: `Answer: 3.1 {50%}`. */
  weight?: number;
}

/** The question's text holds `gapMark(1)`, `gapMark(2)` and so on (gap-marks.ts), each once and outside formulas. */
export interface GapsKey {
  type: "gaps";
  gaps: Gap[];
}

export interface Gap {
  /** A choice is `select: "one"`, and its options show as plain text. */
  key: TypedKey | ChoiceKey;
  /** Its share of the marks, against the other gaps' weights. 1 by default. */
  weight?: number;
}

/** Every side is one line of Markdown. Several pairs may have the same right side. */
export interface MatchingKey {
  type: "matching";
  pairs: { left: string; right: string }[];
  /** Right sides that match nothing. */
  extra?: string[];
}

export interface OrderingKey {
  type: "ordering";
  /** In the right order, each one line of Markdown. */
  items: string[];
}

/** Nothing is graded: the learner writes, then compares with the model answer. Only an exercise can be open. */
export interface OpenKey {
  type: "open";
  /** Markdown. It stays on the server until the learner has answered. */
  model: string;
}

/** What is asked for besides the value. Without it, the question's own words and formulas decide. */
export type Form = "lowest-terms" | "factored" | "expanded" | "simplified" | "any";

/** Which control the learner answers with. */
export type Input = (typeof INPUTS)[number];
export const INPUTS = [
  "one",
  "many",
  "number",
  "formula",
  "list",
  "text",
  "open",
  "gaps",
  "matching",
  "ordering",
] as const;

/** The text as typed, or a list: of option ids, or with one entry for each gap, left side or place. */
export type Answer = string | string[];

/**
 * `unreadable` and `wrong-form` (the right value, not yet in the form asked for) cost no attempt.
 * `ungraded` is for any readable answer to an open question.
 */
export type Verdict = "right" | "wrong" | "unreadable" | "wrong-form" | "ungraded";

export interface Grade {
  verdict: Verdict;
  /** Plain advice on how to type the answer. It never gives the key away. */
  tip?: string;
  /** The author's `Wrong:` line that a wrong answer matched. */
  matched?: WrongAnswer;
  /** The share of the marks that a wrong answer still earns, above 0 and up to 1. */
  credit?: number;
  /** The grade of each gap, pair or place. */
  parts?: Grade[];
}

/** The rules that it shares with a key apply where the key has none of its own. */
export interface GradeOptions extends Pick<TypedKey, "form" | "case" | "order" | "wrong"> {
  /** How the learner writes numbers, as a BCP 47 tag. */
  locale?: string;
  /** The question's Markdown, so that typing the question back is not taken for an answer. */
  prompt?: string;
  /** As in an exam: a gap, pair or place that is left blank earns nothing, and the others still count. */
  final?: boolean;
}
