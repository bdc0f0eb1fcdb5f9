import { getOrCreate, sum } from "../../teaching/collections.ts";
import { MINUTE_MS } from "../../time.ts";
import { type Evidence, trailOf } from "../evidence.ts";
import type { Trail } from "../ledger.ts";
import { averageOf, LEAST_VALUES } from "./averages.ts";
import type { Learned } from "./views.ts";

const MOST_WAVES = 5;

export function timeByDay(evidence: Evidence): Learned["days"] {
  const days = new Map<number, number[]>();
  for (const id of evidence.members.keys()) {
    for (const [day, ms] of trailOf(evidence, id).msByDay) getOrCreate(days, day, () => []).push(ms / MINUTE_MS);
  }
  return [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, minutes]) => ({ day, learners: minutes.length, minutes: averageOf(minutes) }));
}

/** The time that a learner took for each topic that they completed by working at it. */
function timesOf({ completions, msByTopic }: Trail): { topic: string; ms: number }[] {
  return completions.flatMap(({ topic, as }) => {
    const ms = msByTopic.get(topic);
    return ms && as !== "placed" ? { topic, ms } : [];
  });
}

/** By when they began the course: the order of finishing, or of reaching a later topic, would put the slow last. */
const startOf = ({ viewings, attempts }: Trail): number =>
  Math.min(viewings[0]?.event ?? Number.MAX_VALUE, attempts[0]?.event ?? Number.MAX_VALUE);

/** Whether later learners need less time. Each is in one wave, and is set against others on the same topics. */
export function timeByWave(evidence: Evidence): Learned["waves"] {
  const trails = [...evidence.members.keys()].map((id) => trailOf(evidence, id));
  const learners = trails.sort((a, b) => startOf(a) - startOf(b)).map(timesOf);
  const byTopic = new Map<string, number[]>();
  for (const times of learners) for (const { topic, ms } of times) getOrCreate(byTopic, topic, () => []).push(ms);
  const usual = new Map([...byTopic].map(([topic, times]) => [topic, averageOf(times)?.value]));
  const values = learners.flatMap((times) => {
    const shares = times.flatMap(({ topic, ms }) => (usual.get(topic) ? ms / usual.get(topic)! : []));
    return shares.length > 0 ? sum(shares) / shares.length : [];
  });
  const waves = Math.min(MOST_WAVES, Math.floor(values.length / LEAST_VALUES));
  if (waves < 2) return [];
  return Array.from({ length: waves }, (_, wave) => {
    const own = values.filter((_, place) => Math.floor((waves * place) / values.length) === wave);
    return { learners: own.length, time: averageOf(own)! };
  });
}
