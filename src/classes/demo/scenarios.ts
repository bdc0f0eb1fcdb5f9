import type { SplitTerms } from "../../teaching/comparison/facts.ts";

/** What happens in one sample course's simulated class. The faults are made up, and say nothing about the course. */
export interface Scenario {
  learners: number;
  /** How long a learner usually works at a time. */
  sittingMinutes: number;
  /** Learners first come within this many days, most of them early. */
  arrivalDays: number;
  /** Days count from the start of the term. */
  assignments: { title: string; topics: string[]; opens: number; due: number }[];
  /** A task that teaches these learners nothing. */
  weakPage?: string;
  /** They cannot learn the one topic before the other, although the course does not say so. */
  hiddenNeed?: { topic: string; needs: string };
  /** Those who know the topic give this answer, which the key lacks. It is right, so accepting it does no harm. */
  missingAnswer?: { question: string; answer: string };
  pinned?: string;
  comparison?: SplitTerms;
}

/** The term so far, which ends now. */
export const TERM_DAYS = 28;

/** By course, in the order in which they are made. */
export const SCENARIOS: Record<string, Scenario> = {
  "database-design": {
    learners: 150,
    sittingMinutes: 11,
    arrivalDays: 16,
    assignments: [
      { title: "Entities and keys", topics: ["entity", "attribute", "key", "relationship"], opens: 0, due: 14 },
      { title: "Kinds of relationship", topics: ["degree", "cardinality"], opens: 10, due: 23 },
      { title: "Richer models", topics: ["weak-entity", "generalisation"], opens: 21, due: 33 },
    ],
    weakPage: "attribute/definition-text",
    hiddenNeed: { topic: "key", needs: "relationship" },
    missingAnswer: { question: "attribute/parcel", answer: "parcel size" },
    comparison: { policies: ["bayes", "mastery"], days: 42 },
  },
  "sampling-and-aliasing": {
    learners: 60,
    sittingMinutes: 8,
    arrivalDays: 27,
    assignments: [{ title: "Sampling exam", topics: ["sampling"], opens: 0, due: 24 }],
  },
  "network-troubleshooting": {
    learners: 24,
    pinned: "routes-and-names/explain",
    sittingMinutes: 14,
    arrivalDays: 22,
    assignments: [
      {
        title: "The eight faults",
        topics: ["the-link", "traffic", "addresses", "routes-and-names"],
        opens: 0,
        due: 16,
      },
      { title: "Find the fault", topics: ["cases"], opens: 10, due: 31 },
    ],
  },
};
