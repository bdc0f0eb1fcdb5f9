import { getOrCreate } from "../../teaching/collections.ts";

// Which of two answers is the right one? If it is `a`, then
//   P(a learner gives a) = σ(level + slope × strength),  level ~ N(usual, 1),  slope ∈ {0, ½, 1, 2},
// and the other answer takes an unknown share of the misses, whatever the learner's strength.
// A hard question only needs a low level. A wrong key needs the strong to miss it more, which no slope allows.

export interface Giver {
  gave: "key" | "rival" | "other";
  strength: number;
}

const SLOPES = [0, 0.5, 1, 2];
const LEVEL_SD = 1;
const LEVELS = Array.from({ length: 57 }, (_, index) => -9 + index / 4);
/** Strengths are rounded to this, so that the work does not grow with the class. */
const GRAIN = 0.25;
/** So few give the key that their strength says nothing. */
const DESERTED = 0.15;

type Counts = Record<Giver["gave"], number>;
const noCounts = (): Counts => ({ key: 0, rival: 0, other: 0 });

/** The log of the Bayes factor. `usual` is the log-odds of a right answer to the class's other questions. */
export function logOddsForRival(givers: Giver[], usual: number): number {
  const centre = givers.reduce((sum, { strength }) => sum + strength, 0) / givers.length;
  const [counts, strengths, bands] = [noCounts(), noCounts(), new Map<number, Counts>()];
  for (const { gave, strength } of givers) {
    counts[gave]++;
    strengths[gave] += strength;
    getOrCreate(bands, GRAIN * Math.round((strength - centre) / GRAIN), noCounts)[gave]++;
  }
  // A misconception may draw the middling, and the strong still find the key.
  const keyLeads = strengths.key / counts.key > strengths.rival / counts.rival;
  if (keyLeads && counts.key > DESERTED * counts.rival) return Number.NEGATIVE_INFINITY;
  const fit = (right: "key" | "rival", wrong: "key" | "rival"): number =>
    logFit(bands, right, usual) + logSplit(counts[wrong], counts.other);
  return fit("rival", "key") - fit("key", "rival");
}

function logFit(bands: Map<number, Counts>, right: Giver["gave"], usual: number): number {
  const fits = SLOPES.flatMap((slope) =>
    LEVELS.map((level) => {
      let fit = -(((level - usual) / LEVEL_SD) ** 2) / 2;
      for (const [strength, counts] of bands) {
        const odds = level + slope * strength;
        fit += counts[right] * odds - (counts.key + counts.rival + counts.other) * Math.log1p(Math.exp(odds));
      }
      return fit;
    }),
  );
  const best = Math.max(...fits);
  return best + Math.log(fits.reduce((sum, fit) => sum + Math.exp(fit - best), 0));
}

/** The chance of this split of the misses, under Jeffreys' prior. */
function logSplit(first: number, second: number): number {
  let sum = 0;
  for (let seen = 0; seen < first + second; seen++)
    sum += Math.log(((seen < first ? seen : seen - first) + 0.5) / (seen + 1));
  return sum;
}
