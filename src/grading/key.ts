/** What counts as right. Keys are plain data, as they are stored with each course version. */
export type Key = ChoiceKey | TypedKey;

export interface ChoiceKey {
  type: "choice";
  select: "one" | "many";
  options: Option[];
}

export interface Option {
  /** Made from the text, so that it survives reordering and says nothing about the key. */
  id: string;
  text: string;
  right: boolean;
  feedback?: string;
}

export interface TypedKey {
  type: "typed";
  /** Each `Answer:` line, as the author wrote it. */
  accepted: string[];
  form?: Form;
}

/** What is asked for besides the value. Without it, the question's own words and formulas decide. */
export type Form = "lowest-terms" | "simplified" | "any";

/** Which control the learner answers with. */
export type Input = "one" | "many" | "number" | "formula" | "list" | "text";

/** The text as typed, or a list of option ids. */
export type Answer = string | string[];

/** `unreadable` and `wrong-form` (the right value, not yet in the form asked for) cost no attempt. */
export type Verdict = "right" | "wrong" | "unreadable" | "wrong-form";

export interface Grade {
  verdict: Verdict;
  /** Plain advice on how to type the answer. It never gives the key away. */
  tip?: string;
}

export interface GradeOptions {
  /** How the learner writes numbers, as a BCP 47 tag. */
  locale?: string;
  /** The question's Markdown, so that typing the question back is not taken for an answer. */
  prompt?: string;
  /** Applies where the key has no form of its own. */
  form?: Form;
}
