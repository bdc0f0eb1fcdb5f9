import { TutorError } from "../error.ts";

/** A discrete Bayesian network, as plain JSON data. Parents come before their children. */
export interface NetworkData {
  variables: Variable[];
}

export interface Variable {
  name: string;
  /** What the file calls it for people, if it does. */
  label?: string;
  states: string[];
  parents: string[];
  /** P(state | parents). The variable's own state runs fastest, then the last parent's. */
  table: number[];
}

/** Variable → state. */
export type Evidence = Record<string, string>;

/** Variable → state → probability. */
export type Marginals = Record<string, Record<string, number>>;

export interface Explanation {
  states: Record<string, string>;
  /** Given the evidence, with all other variables summed out. */
  probability: number;
}

export interface ExplanationQuery {
  /** The variables to explain the evidence by. */
  over: string[];
  count: number;
}

/** Exact inference. Evidence that cannot happen is a TutorError. */
export interface Network {
  marginals(evidence?: Evidence): Marginals;
  /** The likeliest first. Those that cannot happen are left out. */
  explanations(evidence: Evidence, query: ExplanationQuery): Explanation[];
}

export function impossible(evidence: Evidence): TutorError {
  const facts = Object.entries(evidence).map(([name, state]) => `${name} = ${state}`);
  return new TutorError("invalid", `This evidence is impossible, as its probability is 0: ${facts.join(", ")}.`);
}
