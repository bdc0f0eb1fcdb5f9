const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const AMOUNTS = new Map<string, number>([
  ...NUMBER_WORDS.map((word, value): [string, number] => [word, value]),
  ...Object.entries({ a: 1, an: 1, half: 0.5, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60 }),
]);
const UNITS: [RegExp, "points" | "minutes", number][] = [
  [/^(points?|pts?|marks?|percent|%)$/, "points", 1],
  [/^(minutes?|mins?)$/, "minutes", 1],
  [/^(hours?|hrs?|h)$/, "minutes", 60],
];
const FILLER =
  /^(per|for|in|every|each|of|more|extra|another|percentage|costs?|is|are|worth|it|study|studying|time|[/=.])$/;

/**
 * The share of an exam's score that a minute is worth, from that number or from words such as "3 points per 10 minutes"
 * and "ten more minutes are worth it for 3 points". NaN if any word is unknown, as it could change the meaning.
 */
export function readCost(text: string): number {
  if (!Number.isNaN(Number(text))) return Number(text);
  const found = new Map<string, number>();
  let amount: number | undefined;
  const words = text
    .toLowerCase()
    .replace(/\bhalf an?\b/g, "half")
    .replace(/\ban extra\b/g, "another")
    .replace(/\bper cent\b/g, "%");
  for (const word of words.match(/\d*\.?\d+|\p{L}+|\S/gu) ?? []) {
    const unit = UNITS.find(([name]) => name.test(word));
    if (unit && !found.has(unit[1])) {
      found.set(unit[1], (amount ?? 1) * unit[2]);
      amount = undefined;
    } else if (!FILLER.test(word)) {
      amount = amount === undefined ? (AMOUNTS.get(word) ?? Number(word)) : Number.NaN;
    }
  }
  return found.size === 2 && amount === undefined ? found.get("points")! / (100 * found.get("minutes")!) : Number.NaN;
}
