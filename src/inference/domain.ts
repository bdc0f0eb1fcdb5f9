import type { NetworkData } from "./network.ts";

/** What a diagnosis topic is about, as plain JSON data. */
export interface Domain {
  hypotheses: Named[];
  findings: Finding[];
  source: CauseTable | NetworkSource;
}

export interface Named {
  id: string;
  /** Plain text, as a learner reads it. */
  label: string;
}

export interface Finding extends Named {
  /** The first is the one that counts as present. A table's are `present` and `absent`. */
  states: Named[];
}

/** A noisy-OR network. Its arrays are in the order of the hypotheses and the findings. */
export interface CauseTable {
  kind: "table";
  /** With `one`, exactly one cause is present, and the priors sum to 1. */
  causes: "one" | "many";
  priors: number[];
  /** By finding, then hypothesis: the chance that this cause alone produces this finding. */
  weights: number[][];
  /** The chance of each finding with no cause. */
  leaks: number[];
}

/** A finding's id and its states' ids are those of a variable. */
export interface NetworkSource {
  kind: "network";
  network: NetworkData;
  /** What each hypothesis stands for, in their order. */
  claims: { variable: string; state: string }[];
}

export type Case = { id: string; state: string }[];

export interface Relation {
  hypothesis: string;
  finding: string;
  /** A table's cell. In a network, P(present | do(h)) − P(present | do(not h)). */
  weight: number;
}

/** What differs between a table and a network. A case that cannot happen is a TutorError. */
export interface Reasoner {
  relations: Relation[];
  /** By hypothesis. */
  posterior(findings: Case): number[];
  /** The likeliest sets of hypotheses that hold together while all others fail. A set may be empty. */
  explanations(findings: Case, count: number): { hypotheses: string[]; probability: number }[];
  /** A world drawn from the domain: the hypotheses that hold, and the state of every finding, in their order. */
  sample(random: () => number): { hypotheses: string[]; findings: Case };
}
