import type { Random } from "../../../random.ts";
import type { Inquiry } from "../../policy.ts";
import { FAINT, linkOf, type Subject, within } from "../subject.ts";

export interface Prior {
  /** For each link, the odds that a usual learner has it wrong. */
  odds: Float64Array;
  /** A weight for a link that is wrong. */
  drawWeight(link: number, random: Random): number;
}

/** The chance that a link is wrong, and the most wrong links expected however large the domain. */
const REAL = { chance: 0.2, most: 10 };
const INVENTED = { chance: 0.03, most: 2 };
/** The share of wrong links that are missed altogether. */
const MISSED = 0.2;
/** The share that are only a little off, and how far at most. */
const NUDGED = { share: 0.4, most: 0.3 };
/** Our own guess counts as this many learners of the class. */
const GUESS_WORTH = 8;

export function priorOf(subject: Subject, tally: Inquiry["tally"]): Prior {
  const { weights, lows, highs } = subject;
  const isReal = (link: number): boolean => Math.abs(weights[link]!) >= FAINT;
  const real = weights.filter((_, link) => isReal(link)).length;
  const ofReal = Math.min(REAL.chance, REAL.most / real);
  const ofInvented = Math.min(INVENTED.chance, INVENTED.most / (weights.length - real));
  // The tally misses faults too, so our guess never fades away.
  const chances = weights.map((_, link) => (lows[link] === highs[link] ? 0 : isReal(link) ? ofReal : ofInvented));
  const common = new Map<number, { share: number; weight: number }>();
  for (const found of tally.misconceptions) {
    const link = linkOf(subject, found);
    if (!chances[link]) continue;
    const seen = found.learners / (tally.learners + GUESS_WORTH);
    const chance = Math.min(
      0.7,
      Math.max(chances[link], seen + (chances[link] * GUESS_WORTH) / (tally.learners + GUESS_WORTH)),
    );
    common.set(link, { share: 0.8 * (1 - chances[link] / chance), weight: found.weight });
    chances[link] = chance;
  }
  return {
    odds: chances.map((chance) => chance / (1 - chance)),
    drawWeight(link, random) {
      const usual = common.get(link);
      if (usual && random() < usual.share) return within(subject, link, usual.weight + 0.4 * (random() - 0.5));
      const kind = isReal(link) ? random() : 1;
      if (kind < MISSED) return within(subject, link, 0);
      if (kind < MISSED + NUDGED.share) return within(subject, link, weights[link]! + NUDGED.most * (2 * random() - 1));
      return lows[link]! + (highs[link]! - lows[link]!) * random();
    },
  };
}
