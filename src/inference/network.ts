/** A discrete Bayesian network, as plain JSON data. Parents come before their children. */
export interface NetworkData {
  variables: Variable[];
}

export interface Variable {
  name: string;
  states: string[];
  parents: string[];
  /** P(state | parents). The variable's own state runs fastest, then the last parent's. */
  table: number[];
}

/** Variable → state. */
export type Evidence = Record<string, string>;
