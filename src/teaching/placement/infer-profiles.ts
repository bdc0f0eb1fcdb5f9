import type { Layout, Node } from "./infer-layout.ts";

/** A kind of learner. Their log-odds of knowing a topic, given its prerequisites, are `logitOf`. */
interface Profile {
  name: string;
  /** How many learners like this a class is taken to have met before its first. */
  prior: number;
  logitOf(node: Node): number;
}

const LEVELS = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1.1];
const STEEPNESS = 9;

const upTo = (rank: "depth" | "order", prior: number): Profile[] =>
  LEVELS.map((level) => ({
    name: `${rank} ${level}`,
    prior,
    logitOf: (node) => STEEPNESS * (level - node[rank]),
  }));

const throughout = (logit: number, prior: number): Profile => ({ name: `even ${logit}`, prior, logitOf: () => logit });

/** Some know every strand to about one depth, some the course up to a point, and some a share of it here and there. */
export const PROFILES: Profile[] = [
  ...upTo("depth", 0.3),
  ...upTo("order", 0.2),
  throughout(-4, 1.5),
  ...[-1.5, 0, 1, 2, 3].map((logit) => throughout(logit, 0.4)),
  throughout(5.5, 0.5),
];

const oddsByLayout = new WeakMap<Layout, number[][]>();

/** For each profile, each topic's odds. */
export function oddsOf(layout: Layout): number[][] {
  if (!oddsByLayout.has(layout)) {
    oddsByLayout.set(
      layout,
      PROFILES.map(({ logitOf }) => layout.map((node) => Math.exp(logitOf(node)))),
    );
  }
  return oddsByLayout.get(layout)!;
}
