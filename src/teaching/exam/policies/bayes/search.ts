import type { Task } from "../../../../course/course.ts";
import { neededAmong } from "../../../../course/exam-parts.ts";
import type { ExamPlan } from "../../policy.ts";
import type { Outlook, Prospect } from "./outlook.ts";

const DEPTH = 4;
/** About how many routes are tried at each depth. */
const BREADTH = 56;
/** Of two orders of the same materials, the one that pays sooner is better: feedback may make the rest needless. */
const SOONER = 0.03;

interface Route {
  tasks: Task[];
  prospect: Prospect;
  /** Less the corrections to the score. */
  cost: number;
  /** The score less the cost, against that of the exam now. */
  value: number;
  rank: number;
}

/** A beam search. For each material that may come next, the value of the best route found that starts with it. */
export function valuesOf(outlook: Outlook, plan: ExamPlan, shown: string[], cost: number): Map<Task, number> {
  const values = new Map<Task, number>();
  const start = plan.allowedAfter(shown);
  // What the teacher requires takes its time on every route, so it costs nothing here.
  const owed = neededAmong(plan.materials);
  const width = Math.ceil(BREADTH / start.materials.length);
  let beam = [{ route: { tasks: [], prospect: outlook.now, cost: 0, value: 0, rank: 0 } as Route, allowed: start }];
  for (let depth = 1; depth <= DEPTH; depth++) {
    const routes: Route[] = [];
    for (const { route, allowed } of beam) {
      for (const task of allowed.materials) {
        const prospect = outlook.after(route.prospect, task, route.tasks);
        const spent =
          route.cost + (owed.has(task.id) ? 0 : cost * task.minutes) - outlook.correction(task, route.tasks);
        const value = outlook.gain(prospect) - spent;
        const rank = value + route.rank - (1 - SOONER) * route.value;
        routes.push({ tasks: [...route.tasks, task], prospect, cost: spent, value, rank });
      }
    }
    const sets = new Set<string>();
    beam = [];
    for (const route of routes.sort((a, b) => b.rank - a.rank)) {
      // What another material needs has room of its own, as it pays nothing yet.
      if (beam.length >= (outlook.needed.has(route.tasks.at(-1)!.id) ? 2 * width : width)) continue;
      const ids = route.tasks.map(({ id }) => id);
      if (sets.size === sets.add(ids.toSorted().join()).size) continue;
      const allowed = plan.allowedAfter([...shown, ...ids]);
      beam.push({ route, allowed });
      const first = route.tasks[0]!;
      if (allowed.exam || (depth === DEPTH && !start.exam))
        values.set(first, Math.max(route.value, values.get(first) ?? -Infinity));
    }
  }
  return values;
}
