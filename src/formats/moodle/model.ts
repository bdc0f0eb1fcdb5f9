import { TutorError } from "../../error.ts";
import type { TypedKey } from "../../grading/key.ts";

// A question as Moodle sees it. GIFT and Moodle XML are both read into this, and converted in one place.

export interface Rich {
  text: string;
  /** `auto` is Moodle's own: text with line breaks, in which HTML may occur. */
  format: "html" | "plain" | "markdown" | "auto";
  /** The files that it refers to, by path. */
  files?: Map<string, Buffer>;
}

export interface MoodleAnswer extends Rich {
  /** The share of the marks, from -1 to 1. */
  fraction: number;
  feedback?: Rich;
  /** Only on numbers. */
  tolerance?: string;
  /** Only on calculated answers: 1 is relative, 2 nominal and 3 geometric. */
  toleranceType?: string;
}

export const isRight = ({ fraction }: MoodleAnswer): boolean => fraction > 0.9999;

export interface Units {
  /** The first is the one that the answers are in. A value times `multiplier` is that value in the other unit. */
  list: { name: string; multiplier: number }[];
  required: boolean;
}

/** What is answered with one control: a whole question, or a gap. */
export type Field =
  | { kind: "choice"; answers: MoodleAnswer[]; single: boolean; shuffle: boolean; allOrNothing?: boolean }
  | { kind: "text"; answers: MoodleAnswer[]; exactCase: boolean; written?: "formula" | "exact" }
  | { kind: "number"; answers: MoodleAnswer[]; units?: Units };

export type Body =
  | Field
  /** The question's text holds a `gapMark` for each. */
  | { kind: "gaps"; fields: (Field & { weight?: number })[] }
  /** A pair with an empty left side is a distractor. */
  | { kind: "matching"; pairs: { left: Rich; right: Rich }[] }
  | { kind: "ordering"; items: Rich[] }
  | { kind: "description" };

export interface Dataset {
  name: string;
  /** The values that the teacher generated. Those of one position, across datasets, go together. */
  values: string[];
  min: string;
  max: string;
  decimals: number;
}

export interface MoodleQuestion {
  text: Rich;
  body: Body;
  generalFeedback?: Rich;
  /** Shown for any right answer, and for any wrong one. */
  combined?: { right?: Rich; wrong?: Rich };
  hints?: Rich[];
  rules?: Pick<TypedKey, "form" | "order">;
  /** Only on calculated questions. */
  datasets?: Dataset[];
}

export const gapMark = (index: number): string => `\uE002${index}\uE003`;
export const GAP_MARK = /\uE002(\d+)\uE003/g;

/** Why one question cannot be imported. The others go on. */
export class Refusal extends TutorError {
  readonly unsupported?: true;

  constructor(reason: string, unsupported?: true) {
    super("invalid", reason);
    this.unsupported = unsupported;
  }
}

/** `$course$/top/Maths/Rates in km//h` as titles. A doubled slash is a slash. */
export function categoryPath(path: string): string[] {
  const titles = path.split(/(?<!\/)\/(?!\/)/).map((title) => title.replaceAll("//", "/").trim());
  if (/^\$\w+\$$/.test(titles[0]!)) titles.shift();
  if (titles[0]?.toLowerCase() === "top") titles.shift();
  return titles.filter(Boolean);
}
