/** A case with more findings is hard to read. */
export const MOST_SIGNS = 6;

/** A finding and its state, by their places in the domain. State 0 is "present". */
export interface Sign {
  finding: number;
  state: number;
}

/** A weight for each link, at finding × hypotheses + hypothesis. */
export type Weights = Float64Array;

/** One case, made ready to be weighed under many learners' weights. */
export interface Scene {
  signs: Sign[];
  /** Of the case in the domain. It is 0 if the case is impossible. */
  chance: number;
  /**
   * Fills `beliefs` in proportion to each hypothesis's posterior, or with zeros if these weights rule the case out.
   * With `singly`, only explanations by one cause count.
   */
  weigh(weights: Weights, singly: boolean, beliefs: Float64Array): void;
  /** The likeliest sets of hypotheses, best first, in proportion to their posteriors. */
  explain(weights: Weights, count: number): { causes: number[]; probability: number }[];
}

/** A domain as a learner might have it: the same hypotheses and findings, with other weights. */
export interface Alterable {
  weights: Weights;
  /** The range of each weight. It is empty where there can be no link. */
  lows: Weights;
  highs: Weights;
  sceneOf(signs: Sign[]): Scene;
}
