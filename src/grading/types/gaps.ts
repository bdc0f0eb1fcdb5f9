import type { Gap, GapsKey, Key, Verdict } from "../key.ts";
import { choice } from "./choice.ts";
import { findSample, type KeyType } from "./key-type.ts";
import { BLANK, gradeParts, numbered } from "./parts.ts";
import { typed } from "./typed.ts";

const typeOf = ({ key }: Gap): KeyType<Gap["key"]> => ({ choice, typed })[key.type];

const sampleOf = (gap: Gap, verdict: Verdict): string | undefined =>
  findSample(typeOf(gap), gap.key, verdict)?.toString();

export const simpleKeysIn = (key: Key): Key[] => (key.type === "gaps" ? key.gaps.map((gap) => gap.key) : [key]);

// The question's text is not passed on: a gap's answer may well stand elsewhere in it.
export const gaps: KeyType<GapsKey> = {
  grade: (key, answer, options) =>
    gradeParts(
      key.gaps.map((gap) => ({
        weight: gap.weight,
        grade: (given) => typeOf(gap).grade(gap.key, given, { locale: options?.locale }),
      })),
      answer,
      options,
    ),
  input: () => "gaps",
  answerText: (key) =>
    numbered(
      key.gaps.map((gap) =>
        typeOf(gap)
          .answerText(gap.key)
          .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2"),
      ),
    ),
  describe: (key) =>
    key.gaps.map((gap, at) => {
      const clauses = [...typeOf(gap).describe(gap.key), gap.weight !== undefined && `weight ${gap.weight}`];
      return `gap ${at + 1}: ${clauses.filter(Boolean).join(", ")}`;
    }),
  feedback: (key, answer, { locale } = {}) =>
    key.gaps.flatMap((gap, at) => typeOf(gap).feedback!(gap.key, [answer].flat()[at] ?? "", { locale })),
  given: (key, answer) =>
    [answer].flat().map((given, at) => {
      const gap = key.gaps[at];
      const text = gap && typeOf(gap).given(gap.key, given)[0]?.text;
      return { text: `${at + 1}: ${text || BLANK}`, typed: true };
    }),
  samples: (key) => [
    key.gaps.map((gap) => sampleOf(gap, "right") ?? ""),
    key.gaps.map((gap) => sampleOf(gap, "wrong") ?? sampleOf(gap, "right") ?? ""),
  ],
  offers: (key) => key.gaps.map((gap) => typeOf(gap).offers(gap.key)),
  rules: (key) => key.gaps.map((gap) => [gap.weight, typeOf(gap).rules(gap.key)]),
};
