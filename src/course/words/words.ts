import type { Form } from "../../grading/key.ts";
import type { Format } from "../course.ts";

/** A language's words for the format. The first spelling of each is the one that is shown. */
export interface Words {
  headings: Record<"definition" | "introduction" | "example" | "exercise" | "check" | "exam" | "step", string[]>;
  markers: Record<MarkerWord, string[]>;
  attributes: Record<AttributeWord, string[]>;
  values: Record<"yes" | "no" | "one" | "many" | "exact" | Form | Format, string[]>;
  /** Found in a question that asks for a fraction, so that its key needs no tolerance. */
  fraction: RegExp;
}

export type MarkerWord = "answer" | "wrong" | "model" | "hint" | "solution" | "credit";
export type RuleWord = "select" | "shuffle" | "case" | "form" | "order";
export type AttributeWord = RuleWord | "format" | "minutes" | "points" | "required" | "after" | "with";
