import { readFileSync } from "node:fs";
import type { Evidence } from "../../src/inference/network.ts";
import { sharedFolder } from "../support/shared-data.ts";

export interface Reference {
  states: Record<string, string[]>;
  hypothesis: string[];
  impossible_evidence: Evidence[];
  cases: {
    evidence: Evidence;
    marginals: Record<string, number[]>;
    top: { states: string[]; probability: number }[];
  }[];
}

export const networksFolder = `${sharedFolder}/reference/networks`;

export const referenceFor = (name: string): Reference =>
  JSON.parse(readFileSync(`${networksFolder}/${name}.json`, "utf8"));
