/** A kind of course and class. Whatever it leaves open is drawn anew for each run. */
export interface Shape {
  title: string;
  topics: number;
  /** The least and the most tasks in a topic. */
  tasks: [number, number];
  /** Every task is an exercise, and there are no checks. */
  exercisesOnly?: true;
  /** Where the useless page stands in its topic. */
  useless: "first" | "anywhere" | "only";
  /** Where the hidden prerequisite stands in the author's order, seen from the topic that needs it. */
  prerequisite: "before" | "after";
  /** The share of learners who often pick their next topic themselves. */
  roaming: number;
  policy?: string;
  /** In the class, if not 300. */
  learners?: number;
  /** Answers are typed, and so hard to guess. Otherwise they are one of four choices. */
  typed?: true;
  /** Skill grows by degrees, where otherwise a topic is known or not. */
  gradual?: true;
  /** One sound question has a wrong answer so tempting that most who know the topic give it. */
  trap?: true;
  /** The standard deviation of ability, in logits. It bears on learning, slips and what is known at the start. */
  spread: number;
  /** The usual chance of a slip. */
  slip: number;
}

const usual = { useless: "anywhere", prerequisite: "after", roaming: 0, spread: 0.6, slip: 0.08 } as const;

export const SHAPES: Shape[] = [
  { ...usual, title: "12 topics of 3 pages", topics: 12, tasks: [3, 3] },
  { ...usual, title: "6 topics, useless page first, typed", topics: 6, tasks: [2, 4], useless: "first", typed: true },
  { ...usual, title: "30 topics of 1 to 4 pages", topics: 30, tasks: [1, 4] },
  { ...usual, title: "The useless page is its topic's only one", topics: 10, tasks: [1, 3], useless: "only" },
  {
    ...usual,
    title: "Prerequisite first, a fifth roam",
    topics: 10,
    tasks: [2, 3],
    prerequisite: "before",
    roaming: 0.2,
  },
  { ...usual, title: "Prerequisite first, nobody roams", topics: 10, tasks: [2, 3], prerequisite: "before" },
  { ...usual, title: "Wide abilities, many slips", topics: 12, tasks: [2, 4], spread: 1.2, slip: 0.15 },
  { ...usual, title: "Learning by degrees", topics: 10, tasks: [2, 4], gradual: true },
  { ...usual, title: "Exercises only", topics: 8, tasks: [6, 8], exercisesOnly: true, useless: "first" },
  {
    ...usual,
    title: "4 topics of exercises, with a trap",
    topics: 4,
    tasks: [6, 6],
    exercisesOnly: true,
    useless: "anywhere",
    trap: true,
  },
  { ...usual, title: "6 topics, with a trap", topics: 6, tasks: [2, 3], trap: true },
  { ...usual, title: "The mastery policy", topics: 10, tasks: [2, 3], useless: "first", policy: "mastery" },
  { ...usual, title: "Q-learning", topics: 8, tasks: [2, 3], policy: "q-learning" },
  { ...usual, title: "12 topics of 3 pages, 100 learners", topics: 12, tasks: [3, 3], learners: 100 },
];
