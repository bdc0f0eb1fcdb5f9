/** What a class's checks have shown. */
export interface PlacementModel {
  /** Profile → how many learners were like it. */
  profiles: Map<string, number>;
  /** Topic id → how much more often it is known than its place in the course suggests, in log-odds. */
  topics: Map<string, { mean: number; precision: number }>;
}

export const createPlacementModel = (): PlacementModel => ({ profiles: new Map(), topics: new Map() });
