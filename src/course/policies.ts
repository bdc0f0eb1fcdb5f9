import type { Goal } from "./course.ts";

interface Listing {
  /** In a teacher's words. */
  name: string;
  about: string;
  /** Whose topics it changes. The default has none, as it serves every goal. */
  goal?: Goal;
  published?: true;
}

const LISTINGS = {
  bayes: { name: "Adaptive", about: "Learns which pages teach, and suggests those." },
  "q-learning": {
    name: "Q-learning",
    about: "A published way of learning which page to show.",
    goal: "mastery",
    published: true,
  },
  mastery: { name: "Author’s order", about: "Pages as written, until the topic is known.", goal: "mastery" },
  fixed: { name: "Every page", about: "All of a topic’s pages, as written.", goal: "mastery" },
  random: { name: "Random pages", about: "Any page, by chance.", goal: "mastery" },
  "best-first": {
    name: "Best-first",
    about: "A published way of choosing pages before an exam.",
    goal: "exam",
    published: true,
  },
  "fixed-step": {
    name: "Fixed-step",
    about: "A published way of choosing diagnosis cases.",
    goal: "diagnosis",
    published: true,
  },
} as const satisfies Record<string, Listing>;

export type PolicyName = keyof typeof LISTINGS;

/** The names that a goal must implement. */
export type PolicyFor<Own extends Goal> =
  "bayes" | { [Name in PolicyName]: (typeof LISTINGS)[Name] extends { goal: Own } ? Name : never }[PolicyName];

/** The checker, the command, the API, `simulate` and the teacher's screens all read this list. */
export const POLICIES: Record<PolicyName, Listing> = LISTINGS;

export const policyNames = Object.keys(POLICIES) as PolicyName[];

/** The name of another goal's policy leaves the default. */
export const policyFor = <Own extends Goal>(goal: Own, name: string | undefined): PolicyFor<Own> =>
  POLICIES[name as PolicyName]?.goal === goal ? (name as PolicyFor<Own>) : "bayes";

export const policiesFor = (goal: Goal): PolicyName[] => policyNames.filter((name) => policyFor(goal, name) === name);
