import type { Classroom } from "../../teaching/classroom.ts";
import { sumBy } from "../../teaching/collections.ts";
import type { Allotment } from "../../teaching/comparison/allot.ts";
import { commonOf } from "../../teaching/comparison/common.ts";
import { dayOf } from "../../teaching/comparison/split.ts";

/** One learner, over the first days of a split. One who did nothing has zeros, and still counts. */
export interface Outcome {
  minutes: number;
  completed: number;
  /** The topics that they could have completed. */
  topics: number;
  /** Out of 100. There is none for a learner who had completed every tested topic before the split. */
  score?: number;
  answered: number;
  asked: number;
}

/** By half. The score is over the topics on which anyone in either half has been tested, each counting alike. */
export function outcomesOf(room: Classroom, allotments: Allotment[], days: number): Outcome[][] {
  const { plans } = room.syllabus;
  const present = allotments.filter(({ at }) => dayOf(room.model.split!, at) < days);
  const markOf = ({ marks }: Allotment, item: string): number | undefined => {
    const marked = marks.get(item);
    return marked && marked.day < days ? marked.mark : undefined;
  };
  const tested = plans
    .map(({ id, goal }) => ({ id, items: goal === "exam" ? [id] : commonOf(room, id) }))
    .filter(({ items }) => present.some((one) => items.some((item) => markOf(one, item) !== undefined)));

  const outcomeOf = (one: Allotment): Outcome => {
    const own = tested.filter(({ id }) => !one.before.has(id));
    const left = plans.filter(({ id }) => !one.before.has(id));
    const marks = sumBy(own, ({ items }) => sumBy(items, (item) => markOf(one, item) ?? 0) / items.length);
    return {
      minutes: sumBy([...one.msByDay], ([day, ms]) => (day < days ? ms : 0)) / 60_000,
      completed: left.filter(({ id }) => (one.completedOn.get(id) ?? days) < days).length,
      topics: left.length,
      score: own.length > 0 ? (100 * marks) / own.length : undefined,
      answered: sumBy(own, ({ items }) => items.filter((item) => markOf(one, item) !== undefined).length),
      asked: sumBy(own, ({ items }) => items.length),
    };
  };
  return [0, 1].map((half) => present.filter((one) => one.half === half).map(outcomeOf));
}
