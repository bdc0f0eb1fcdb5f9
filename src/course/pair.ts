/** What a topic, task or question is recognised by. */
export interface Likeness {
  id: string;
  /** The id says only where it stands, so it proves nothing. */
  ordinal: boolean;
  /** An ordinal that its author wrote out. The stored id may be another, if the order had changed before that. */
  pinned?: string;
  title: string;
  text: string;
  /** Its right answers. */
  key: string;
}

const ALIKE = 0.6;
/** Drill questions differ in little but their numbers, so a new key needs the same numbers and nearly the same text. */
const ALIKE_WITH_NEW_KEY = 0.9;
/** Past this many comparisons, only ids and unchanged content are matched. */
const MOST_COMPARISONS = 100_000;

/** Pairs each of `next` with at most one of `old`: by a real name, then by equal content, then by like content. */
export function pair<Item extends Likeness>(
  old: Item[],
  next: Item[],
  piecesOf: (text: string) => Set<string>,
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  const free = new Set(old);
  const join = (item: Item, earlier: Item | undefined): void => {
    if (earlier && !pairs.has(item) && free.delete(earlier)) pairs.set(item, earlier);
  };
  const unpaired = (): Item[] => next.filter((item) => !pairs.has(item));
  const joinEqual = (signOf: (item: Item) => string | false): void => {
    const waiting = new Map<string | false, Item[]>();
    for (const item of [...free].reverse()) {
      const sign = signOf(item);
      if (sign && !waiting.has(sign)) waiting.set(sign, []);
      waiting.get(sign)?.push(item);
    }
    for (const item of unpaired()) join(item, waiting.get(signOf(item))?.pop());
  };

  joinEqual(({ pinned }) => pinned ?? false);
  joinEqual(({ id, ordinal }) => !ordinal && id);
  joinEqual(({ id, text, key }) => `${id}\0${text}\0${key}`);
  joinEqual(({ text, key }) => text !== "" && `${text}\0${key}`);

  const left = unpaired();
  if (left.length > 0 && left.length * free.size <= MOST_COMPARISONS) {
    const pieces = new Map([...left, ...free].map((item) => [item, piecesOf(item.text)]));
    const candidates = left.flatMap((item) =>
      [...free].flatMap((earlier) => {
        const score = overlap(pieces.get(item)!, pieces.get(earlier)!);
        const sameKey = item.key === earlier.key;
        if (score < (sameKey ? ALIKE : ALIKE_WITH_NEW_KEY)) return [];
        if (!sameKey && numbersIn(item) !== numbersIn(earlier)) return [];
        return [{ item, earlier, rank: score + (sameKey ? 0.1 : 0) + (item.id === earlier.id ? 0.01 : 0) }];
      }),
    );
    for (const { item, earlier } of candidates.sort((a, b) => b.rank - a.rank)) join(item, earlier);
  }
  // After one rename the stored id is no longer the file's, and a rewrite leaves only the title.
  joinEqual(({ title, ordinal }) => !ordinal && title);
  return pairs;
}

const numbersIn = ({ text }: Likeness): string => text.replace(/\D+/g, " ").trim();

/** Dice's coefficient: 1 for equal sets, 0 for disjoint ones. */
function overlap(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const piece of first) if (second.has(piece)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}
