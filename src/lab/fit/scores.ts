import type { Entry } from "./log.ts";

export interface Scores {
  /** The chance that a right answer was given higher odds than a wrong one; null unless there are both. */
  auc: number | null;
  logLoss: number;
  /** The gap between foreseen and observed in each bin, averaged over the answers. */
  calibrationError: number;
  /** The bins that hold an answer. */
  calibration: { answers: number; foreseen: number; observed: number }[];
}

const BINS = 10;

export function score(answers: Pick<Entry, "right" | "row">[], foreseen: Float64Array): Scores {
  const bins = Array.from({ length: BINS }, () => ({ answers: 0, chances: 0, rights: 0 }));
  const ofRight: number[] = [];
  const ofWrong: number[] = [];
  let loss = 0;
  for (const { right, row } of answers) {
    const chance = foreseen[row]!;
    const bin = bins[Math.min(BINS - 1, Math.floor(chance * BINS))]!;
    bin.answers++;
    bin.chances += chance;
    bin.rights += Number(right);
    (right ? ofRight : ofWrong).push(chance);
    loss -= Math.log(right ? chance : 1 - chance);
  }
  return {
    auc: aucOf(Float64Array.from(ofRight).sort(), Float64Array.from(ofWrong).sort()),
    logLoss: loss / answers.length,
    calibrationError: bins.reduce((sum, { chances, rights }) => sum + Math.abs(chances - rights), 0) / answers.length,
    calibration: bins
      .filter(({ answers }) => answers > 0)
      .map(({ answers, chances, rights }) => ({ answers, foreseen: chances / answers, observed: rights / answers })),
  };
}

/** Both are sorted. A tie counts as half. */
function aucOf(ofRight: Float64Array, ofWrong: Float64Array): number | null {
  let [wins, below, upTo] = [0, 0, 0];
  for (const chance of ofRight) {
    while (below < ofWrong.length && ofWrong[below]! < chance) below++;
    while (upTo < ofWrong.length && ofWrong[upTo]! <= chance) upTo++;
    wins += (below + upTo) / 2;
  }
  const pairs = ofRight.length * ofWrong.length;
  return pairs > 0 ? wins / pairs : null;
}
