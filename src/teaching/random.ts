import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Uniform on [0, 1). */
export type Random = () => number;

/** The same name gives the same stream. The name is hashed, as neighbouring raw seeds start alike. */
export function seededRandom(name: string): Random {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < name.length; index++) {
    low = Math.imul(low ^ name.charCodeAt(index), 0x01000193);
    high = scramble(high + low);
  }
  const generator = xoroshiro128plusFromState([high, scramble(low), scramble(high + 1), scramble(low + 1) | 1]);
  return () => uniformFloat64(generator);
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function draw<Option extends { probability: number }>(options: Option[], random: Random): Option {
  let left = random();
  for (const option of options) {
    left -= option.probability;
    if (left < 0) return option;
  }
  return options[0]!;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

export const between = (random: Random, low: number, high: number): number => low + (high - low) * random();
