/** The chance of being suggested at which each bar of the advice lights up. */
export const bars = [0, 0.2, 0.5];

/** The last bar lit. No option outshines the suggestion, or the screen would advise against its own "Continue". */
export const strengthOf = (probability: number, ofSuggested: number): number =>
  bars.findLastIndex((least) => Math.min(probability, ofSuggested) >= least);
