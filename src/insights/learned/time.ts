import { getOrCreate } from "../../teaching/collections.ts";
import { type Evidence, trailOf } from "../evidence.ts";
import { averageOf } from "./averages.ts";
import { total } from "./curve.ts";
import type { Learned } from "./views.ts";

const WAVES = 5;
const MINUTE_MS = 60_000;

export function timeByDay(evidence: Evidence): Learned["days"] {
  const days = new Map<number, number[]>();
  for (const id of evidence.members.keys()) {
    for (const [day, ms] of trailOf(evidence, id).msByDay) getOrCreate(days, day, () => []).push(ms / MINUTE_MS);
  }
  return [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, minutes]) => ({ day, learners: minutes.length, minutes: averageOf(minutes) }));
}

/** Whether later learners need less time than earlier ones did. Each is set against others on the same topic. */
export function timeByWave(evidence: Evidence): Learned["waves"] {
  const topics = new Map<string, { learner: string; event: number; ms: number }[]>();
  for (const learner of evidence.members.keys()) {
    const { completions, msByTopic } = trailOf(evidence, learner);
    for (const { topic, event, as } of completions) {
      const ms = msByTopic.get(topic);
      // By when they began: the order of finishing would put the slow last.
      const begun = trailOf(evidence, learner).viewings.find((viewing) => viewing.topic === topic)?.event ?? event;
      if (ms && as !== "placed") getOrCreate(topics, topic, () => []).push({ learner, event: begun, ms });
    }
  }
  const waves = Array.from({ length: WAVES }, () => new Map<string, number[]>());
  for (const finishers of topics.values()) {
    if (finishers.length < WAVES) continue;
    const usual = total(finishers.map(({ ms }) => ms)) / finishers.length;
    for (const [place, { learner, ms }] of finishers.sort((a, b) => a.event - b.event).entries()) {
      getOrCreate(waves[Math.floor((WAVES * place) / finishers.length)]!, learner, () => []).push(ms / usual);
    }
  }
  // One learner's topics are not independent, so each learner gives one value.
  const rows = waves.flatMap((wave) => {
    const time = averageOf([...wave.values()].map((shares) => total(shares) / shares.length));
    return time ? [{ learners: wave.size, time }] : [];
  });
  return rows.length === WAVES ? rows : [];
}
