import type { Task, Topic } from "../../course/course.ts";
import { neededAmong } from "../../course/exam-parts.ts";
import type { ExamPlan } from "./policy.ts";

/** The teacher's limits. A place under `most` is kept for each material that is still needed. */
export function limitsOn(
  materials: Task[],
  { least = 0, most = Number.POSITIVE_INFINITY }: Topic["materials"] = {},
): ExamPlan["allowedAfter"] {
  const needed = neededAmong(materials);
  return (shown) => {
    const seen = new Set(shown);
    let missing = 0;
    for (const id of needed) if (!seen.has(id)) missing++;
    const hasRoom = shown.length + missing < most;
    const allowed = materials.filter(
      ({ id, after = [] }) =>
        !seen.has(id) && (hasRoom || needed.has(id)) && after.every((earlier) => seen.has(earlier)),
    );
    return { materials: allowed, exam: allowed.length === 0 || (missing === 0 && shown.length >= least) };
  };
}
