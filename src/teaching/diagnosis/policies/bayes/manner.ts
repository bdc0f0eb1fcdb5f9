/** How a learner turns beliefs into an answer. */
export interface Manner {
  /** They weigh each cause as if it acted alone. */
  singly: boolean;
  /** They choose in proportion to belief to the power 2^sharpness. */
  sharpness: number;
  /** They list what has this share of their highest belief, */
  share: number;
  /** but no more than this many. */
  most: number;
  /** The chance of an answer at random. At 1 they only guess. */
  slip: number;
}

/** Each trait's prior is uniform over its list. */
export const TRAITS: { [Trait in keyof Manner]: Manner[Trait][] } = {
  singly: [false, false, false, true],
  sharpness: [1, 2, 3, 4, 5],
  share: [0.02, 0.035, 0.05, 0.07, 0.085, 0.1, 0.1, 0.12, 0.14, 0.17, 0.2, 0.25, 0.3, 0.4, 0.6],
  most: [1, 2, 3, 4, ...Array<number>(8).fill(Number.POSITIVE_INFINITY)],
  slip: [0.02, 0.02, 0.1, 0.1, 0.3, 1],
};

function sharpened(value: number, sharpness: number): number {
  let power = value;
  for (let times = 0; times < sharpness; times++) power *= power;
  return power;
}

/** The chance that a careful learner gives this ranking: Plackett–Luce, with a choice to stop. */
export function chanceWithCare(beliefs: Float64Array, ranking: number[], { sharpness, share, most }: Manner): number {
  let highest = 0;
  for (let at = 0; at < beliefs.length; at++) if (beliefs[at]! > highest) highest = beliefs[at]!;
  if (highest === 0 || ranking.length > most) return 0;
  const stop = sharpened(share, sharpness);
  let chance = 1;
  let left = 0;
  for (let at = 0; at < beliefs.length; at++) {
    let place = ranking.length - 1;
    while (place >= 0 && ranking[place] !== at) place--;
    if (place < 0) left += sharpened(beliefs[at]! / highest, sharpness);
  }
  if (ranking.length < most) chance = stop / (stop + left);
  // Summed from the last choice up, as subtracting would lose the small terms.
  for (let at = ranking.length - 1; at >= 0; at--) {
    const pull = sharpened(beliefs[ranking[at]!]! / highest, sharpness);
    left += pull;
    chance *= pull / (at > 0 ? left + stop : left);
  }
  return chance || 0;
}

/** A guess goes on to another hypothesis with this chance. */
const GOES_ON = 0.6;

export function chanceByGuess(count: number, ranking: number[]): number {
  return ranking.reduce((chance, _, at) => (chance * GOES_ON) / (count - at), (1 - GOES_ON) / GOES_ON);
}
