import type { MatchingKey } from "../key.ts";
import type { KeyType } from "./key-type.ts";
import { BLANK, gradeParts, picking } from "./parts.ts";

/** Each once, and sorted, so that their order says nothing. */
export const rightSides = ({ pairs, extra = [] }: MatchingKey): string[] =>
  [...new Set([...pairs.map(({ right }) => right), ...extra])].sort();

const counted = ({ length }: unknown[], noun: string): string => `${length} ${noun}${length === 1 ? "" : "s"}`;

export const matching: KeyType<MatchingKey> = {
  grade(key, answer, options) {
    const sides = rightSides(key);
    return gradeParts(
      key.pairs.map(({ right }) => picking(right, sides)),
      answer,
      options,
    );
  },
  input: () => "matching",
  answerText: ({ pairs }) => pairs.map(({ left, right }) => `- ${left} → ${right}`).join("\n"),
  describe: (key) => [`match ${counted(key.pairs, "item")} with ${counted(rightSides(key), "option")}`],
  given: (key, answer) =>
    [answer].flat().map((given, at) => ({
      text: `${key.pairs[at]?.left ?? BLANK} → ${rightSides(key).includes(given) ? given : BLANK}`,
    })),
  labels: ({ pairs }) => pairs.map(({ left }) => left),
  samples: (key) => [key.pairs.map(({ right }) => right), ...rightSides(key).map((side) => key.pairs.map(() => side))],
  offers: (key) => [key.pairs.map(({ left }) => left), rightSides(key)],
  rules: ({ pairs }) => pairs,
};
