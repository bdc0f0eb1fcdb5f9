import type { Course } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";
import type { Random } from "../../teaching/random.ts";
import { between } from "../../teaching/random.ts";
import { range } from "../best-first/law.ts";
import type { SimulatedLearner } from "../world.ts";
import { draftCourse, FOUR_CHOICES, TYPED } from "../worlds/draft-course.ts";
import { createPupil } from "../worlds/pupil.ts";

/** A topic as it truly is. */
interface Link {
  id: string;
  chain: number;
  /** Its place along its chain, from 0 to 1. */
  along: number;
  needs: string[];
}

export interface WorldKind {
  title: string;
  /** The targets apply to it. The others show where placement is harder. */
  core?: true;
  key: Key;
  /** The share of topics that also need one of an earlier chain. */
  crossLinks?: number;
  undeclared?: true;
  /** `share` is drawn evenly for each learner, from a little under 0 to a little over 1. */
  knowledge(links: Link[], share: number, random: Random): string[];
}

const CHAIN_LENGTHS = [8, 12, 10, 9, 11, 10, 12, 8, 11, 9];
const CHECKS = 4;

function alongChains(links: Link[], reachOf: () => number): string[] {
  const reaches = CHAIN_LENGTHS.map(reachOf);
  return links.filter(({ chain, along }) => along < reaches[chain]!).map(({ id }) => id);
}

const nearOneLevel: WorldKind["knowledge"] = (links, share, random) =>
  alongChains(links, () => share + between(random, -0.25, 0.25));

/** One topic at a time, drawn from those whose prerequisites are known. */
const grownAtRandom: WorldKind["knowledge"] = (links, share, random) => {
  const known = new Set<string>();
  while (known.size < Math.min(1, share) * links.length) {
    const ready = links.filter(({ id, needs }) => !known.has(id) && needs.every((need) => known.has(need)));
    known.add(ready[Math.floor(random() * ready.length)]!.id);
  }
  return [...known];
};

/** The course up to a point, less the ends of some chains. */
const upToAPoint: WorldKind["knowledge"] = (links, share, random) =>
  alongChains(links.slice(0, Math.max(0, share * links.length)), () => between(random, 0.5, 1.5));

export const WORLD_KINDS: WorldKind[] = [
  { title: "Chains known to about one depth", core: true, key: TYPED, knowledge: nearOneLevel },
  { title: "The same, with four choices", core: true, key: FOUR_CHOICES, knowledge: nearOneLevel },
  { title: "Knowledge grown at random", core: true, key: TYPED, knowledge: grownAtRandom },
  { title: "The same, with links across chains", core: true, key: TYPED, crossLinks: 0.3, knowledge: grownAtRandom },
  {
    title: "Each chain known to an unrelated depth",
    key: TYPED,
    knowledge: (links, _, random) => alongChains(links, random),
  },
  { title: "No prerequisites declared; known up to a point", key: TYPED, undeclared: true, knowledge: upToAPoint },
];

function linksOf({ crossLinks = 0 }: WorldKind, random: Random): Link[] {
  const links: Link[] = [];
  CHAIN_LENGTHS.forEach((length, chain) => {
    for (const step of range(length)) {
      const along = (step + 0.5) / length;
      const needs = step > 0 ? [links.at(-1)!.id] : [];
      const others = links.filter((other) => other.chain < chain && other.along < along && other.along > along - 0.3);
      if (others.length > 0 && random() < crossLinks) needs.push(others[Math.floor(random() * others.length)]!.id);
      links.push({ id: `topic-${chain}-${step}`, chain, along, needs });
    }
  });
  return links;
}

export function drawWorld(
  kind: WorldKind,
  random: Random,
): { course: Course; enrol(random: Random): SimulatedLearner } {
  const links = linksOf(kind, random);
  const drafts = links.map(({ id, chain, needs }) => ({
    id,
    folder: `chain-${chain}`,
    requires: kind.undeclared ? [] : needs,
    tasks: [{ kind: "definition", format: "text" as const, minutes: 3 }],
    checks: CHECKS,
  }));
  const course = draftCourse(drafts, kind.key);
  const usualGuess = kind.key === TYPED ? 0.1 : 0.25;
  const noise = new Map(
    course.topics
      .flatMap(({ checks }) => checks)
      .map(({ id }) => [id, { guess: usualGuess + between(random, -0.08, 0.08), slip: between(random, 0.03, 0.17) }]),
  );
  return {
    course,
    enrol: (random) =>
      createPupil(
        {
          knownAtStart: kind.knowledge(links, between(random, -0.05, 1.05), random),
          guess: ({ id }) => noise.get(id)!.guess,
          slip: ({ id }) => noise.get(id)!.slip,
          needs: (topic) => links.find(({ id }) => id === topic)!.needs,
          teaches: () => 0,
          recall: 0,
        },
        random,
      ),
  };
}
