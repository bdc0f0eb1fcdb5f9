import type { Task } from "../../course/course.ts";
import { predecessorsOf } from "../../course/exam-parts.ts";
import type { Situation } from "../classroom.ts";
import type { Move, OfferOption } from "../events.ts";
import { isCompleted } from "../learner.ts";
import { isAhead } from "../limits.ts";
import type { Plan } from "../syllabus.ts";
import type { Steering } from "./steering.ts";

/** The topic's pinned tasks, and those that the author's `after` puts before them. In the author's order. */
function pinnedWay({ pages }: Steering, { tasks }: Plan): Task[] {
  const pinned = pages.size === 0 ? [] : tasks.filter(({ id }) => pages.get(id) === "pinned");
  if (pinned.length === 0) return pinned;
  const earlier = predecessorsOf(pinned, tasks);
  return tasks.filter((task) => pinned.includes(task) || earlier.has(task.id));
}

/** What a pin puts next, if the learner has yet to see it. Before an exam, `allowed` is what its limits leave. */
export function nextPinned({ room, learner }: Situation, plan: Plan, allowed?: Task[]): Task | undefined {
  const way = pinnedWay(room.steering, plan);
  if (way.length === 0 || isCompleted(learner, plan.id)) return undefined;
  return way.find((task) => (allowed ? allowed.includes(task) : isAhead(learner, task)));
}

export const onlyPinned = ({ id }: Task): OfferOption[] => [{ task: id, probability: 1, reason: "pinned" }];

/** Why the topic cannot show its pinned tasks to everyone, if it cannot. */
export function pinObstacle(steering: Steering, plan: Plan): string | undefined {
  if (plan.diagnosis) return `The pages of "${plan.title}" always come in the author's order.`;
  const most = plan.materials?.most ?? Number.POSITIVE_INFINITY;
  if (new Set([...plan.needed, ...pinnedWay(steering, plan)]).size <= most) return undefined;
  return `"${plan.title}" shows at most ${most} before its exam, and those are all required or pinned.`;
}

/** An offer made before a pin or its removal is made again. */
export function isRepinned(situation: Situation, move: Move): boolean {
  if (move.type !== "offer") return false;
  const { topics, tasks } = situation.room.syllabus;
  return move.options.some(({ task, reason }) => {
    const plan = topics.get(tasks.get(task)?.topic ?? "") ?? topics.get(move.topic);
    const next = plan && nextPinned(situation, plan);
    return next ? next.id !== task : reason === "pinned";
  });
}
