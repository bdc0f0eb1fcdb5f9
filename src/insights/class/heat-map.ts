import { shared } from "../evidence.ts";
import type { HeatMap } from "../views.ts";
import { troublesOf } from "./stuck.ts";

export const heatMapOf = shared((evidence): HeatMap => {
  const { plans } = evidence.room.syllabus;
  const places = new Map(plans.map(({ id }, place) => [id, place]));
  const learners = [...evidence.members].map(([id, { name, learner }]) => {
    const cells = new Array<string>(plans.length).fill(".");
    for (const [topic, { completed, skipped, progress }] of learner.topics) {
      const place = places.get(topic);
      if (place === undefined) continue;
      if (completed || skipped) cells[place] = completed ? "c" : "s";
      else if (progress > 0 || learner.beliefs.has(topic))
        cells[place] = String(Math.min(9, Math.floor(10 * progress)));
    }
    for (const plan of troublesOf(evidence).get(id)?.plans ?? []) cells[places.get(plan.id)!] = "!";
    return { id, name, cells: cells.join("") };
  });
  return { topics: plans.map(({ id, title }) => ({ id, title })), learners };
});
