import type { OrderingKey } from "../key.ts";
import { unreadable } from "../question.ts";
import { TIPS } from "../tip-codes.ts";
import type { KeyType } from "./key-type.ts";
import { BLANK, gradeParts, numbered, picking } from "./parts.ts";

export const ordering: KeyType<OrderingKey> = {
  grade({ items }, answer, options) {
    const placed = [answer].flat().filter(Boolean);
    if (new Set(placed).size < placed.length) return unreadable(TIPS["each-once"]);
    return gradeParts(
      items.map((item) => picking(item, items)),
      answer,
      options,
    );
  },
  input: () => "ordering",
  answerText: ({ items }) => numbered(items),
  describe: ({ items }) => [`put ${items.length} items in order`],
  given: ({ items }, answer) =>
    [answer].flat().map((given, at) => ({ text: `${at + 1}: ${items.includes(given) ? given : BLANK}` })),
  labels: ({ items }) => items,
  samples: ({ items }) => [items, items.toReversed()],
  offers: ({ items }) => items.toSorted(),
  rules: ({ items }) => items,
};
