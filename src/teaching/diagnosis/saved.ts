import { z } from "zod";
import { list, name } from "../saved-values.ts";
import type { Syllabus } from "../syllabus.ts";
import { linkKey } from "./links.ts";
import { classPrior, createTally, type Tally } from "./tally.ts";

/** An earlier class counts as at most this many learners, so that a new one can overrule it. */
const MOST_INHERITED = 20;

const learners = z.number().positive().max(1e9);
/** A table's ids are its labels, which may be long. */
const label = z.string();

export const savedTallySchema = z.object({
  topic: name,
  learners,
  misconceptions: list(z.object({ hypothesis: label, finding: label, learners, weight: z.number().min(-2).max(2) })),
});

type SavedTally = z.infer<typeof savedTallySchema>;

export function saveTallies(tallies: Map<string, Tally>, { topics }: Syllabus): SavedTally[] {
  return [...tallies].flatMap(([topic, tally]) => {
    const domain = topics.get(topic)?.diagnosis;
    return domain ? { topic, ...classPrior(domain, tally) } : [];
  });
}

export function doubtTally({ topic, learners, misconceptions }: SavedTally): SavedTally {
  const kept = Math.min(1, MOST_INHERITED / learners);
  return {
    topic,
    learners: kept * learners,
    misconceptions: misconceptions.map((link) => ({ ...link, learners: kept * link.learners })),
  };
}

export function restoreTallies(saved: SavedTally[]): Map<string, Tally> {
  return new Map(
    saved.map(({ topic, learners, misconceptions }) => {
      const counts = misconceptions.map(({ weight, ...link }) => ({ ...link, weights: weight * link.learners }));
      const suspected = new Map(counts.map((count) => [linkKey(count), count]));
      return [topic, { ...createTally(), inherited: learners, suspected }];
    }),
  );
}
