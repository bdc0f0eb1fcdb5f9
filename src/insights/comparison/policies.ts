import type { Goal } from "../../course/course.ts";
import type { PolicyName } from "../../teaching/comparison/facts.ts";
import type { Syllabus } from "../../teaching/syllabus.ts";

/** Each in a teacher's words, with the goal whose topics it changes. */
export const POLICIES: Record<PolicyName, { name: string; about: string; goal?: Goal }> = {
  bayes: { name: "Adaptive", about: "Learns which pages teach, and suggests those." },
  mastery: { name: "Author’s order", about: "Pages as written, until the topic is known.", goal: "mastery" },
  fixed: { name: "Every page", about: "All of a topic’s pages, as written.", goal: "mastery" },
  random: { name: "Random pages", about: "Any page, by chance.", goal: "mastery" },
  "q-learning": { name: "Q-learning", about: "A published way of learning which page to show.", goal: "mastery" },
  "best-first": { name: "Best-first", about: "A published way of choosing pages before an exam.", goal: "exam" },
  "fixed-step": { name: "Fixed-step", about: "A published way of choosing diagnosis cases.", goal: "diagnosis" },
};

export const suits = (policy: PolicyName, { plans }: Syllabus): boolean =>
  plans.some(({ goal }) => goal === (POLICIES[policy].goal ?? goal));

/** A policy can be compared with itself, to see what chance alone does. */
export const namesOf = ([first, second]: [PolicyName, PolicyName]): string[] =>
  first === second
    ? ["A", "B"].map((half) => `${POLICIES[first].name} ${half}`)
    : [first, second].map((policy) => POLICIES[policy].name);
