import type { Task } from "../../../course/course.ts";
import type { Situation } from "../../classroom.ts";
import { setting } from "../../classroom.ts";
import { getOrCreate } from "../../collections.ts";
import type { LessonEvent } from "../../events.ts";
import { planInHand } from "../../goal.ts";
import { isCompleted, isPassed, type Learner } from "../../learner.ts";
import type { Plan } from "../../syllabus.ts";
import { groupsOf, recordTrial, regroup } from "./groups.ts";
import { noteEpisode } from "./phases.ts";
import { ALL_KNOWN, editRow, rowOf, stateKey, tableOf } from "./tables.ts";

/** What Q-learning holds on one learner. */
export interface Episode {
  /** The action that it has yet to learn from. */
  action?: { state: string; task: string; wasKnown: boolean };
  /** Tasks in a row that have left the state as it was. */
  stalls: number;
  /** The first topic of a unit → the tasks taken in that unit, and the state that they began from. */
  units: Map<string, { tasks: number; start: string }>;
  firstTaughtBy?: Pick<Task, "kind" | "format">;
  topicsRecorded: number;
}

const ALPHA = 0.5;
const GAMMA = 0.9;

export const stateOf = (learner: Learner, plan: Plan): string =>
  stateKey(plan.unit.filter(({ id }) => !isPassed(learner, id)).map(({ id }) => id));

/** An action's result is in once the checks after it are over: that is, at the next offer, another goal or the end. */
export function observe(situation: Situation, event: LessonEvent): void {
  const { room, learner } = situation;
  const checksOver = event.type === "issued" && (event.move.type === "offer" || event.move.type === "done");
  if (checksOver || planInHand(situation)?.goal !== "mastery") learnFromLast(situation);
  const task = event.type === "responded" ? room.syllabus.tasks.get(event.response.task ?? "") : undefined;
  if (!task) return;
  const plan = room.syllabus.topics.get(task.topic)!;
  const state = stateOf(learner, plan);
  if (state === ALL_KNOWN) return;
  learner.episode ??= { stalls: 0, units: new Map(), topicsRecorded: 0 };
  learner.episode.action = { state, task: task.id, wasKnown: isPassed(learner, plan.id) };
  getOrCreate(learner.episode.units, plan.unit[0]!.id, () => ({ tasks: 0, start: state })).tasks++;
}

function learnFromLast(situation: Situation): void {
  const { room, learner } = situation;
  const { episode } = learner;
  const action = episode?.action;
  if (!episode || !action) return;
  episode.action = undefined;
  const task = room.syllabus.tasks.get(action.task);
  if (!task) return;
  const plan = room.syllabus.topics.get(task.topic)!;
  const next = stateOf(learner, plan);
  episode.stalls = next === action.state ? episode.stalls + 1 : 0;
  if (!action.wasKnown) recordTrial(situation, task, isCompleted(learner, plan.id));
  if (room.steering.frozen) return;

  // The wider groups learn too, so nothing is lost when groups merge.
  const groups = groupsOf(situation, plan);
  for (const index of groups.keys()) update(situation, plan, groups.slice(index), action, next);
  if (next === ALL_KNOWN) endEpisode(situation, plan, groups);
}

function update(
  { room }: Situation,
  plan: Plan,
  groups: string[],
  { state, task }: NonNullable<Episode["action"]>,
  next: string,
): void {
  const { qTables } = room.model;
  let best = 0;
  for (const [other, value] of rowOf(qTables, groups, next) ?? []) {
    if (value > best && room.syllabus.tasks.has(other)) best = value;
  }
  const target = next === ALL_KNOWN ? 1 : GAMMA * best;
  const old = rowOf(qTables, groups, state)?.get(task) ?? 0;
  const value = old + (setting(room, plan, "alpha") ?? ALPHA) * (target - old);
  if (value !== old) editRow(qTables, groups, state).set(task, value);
}

function endEpisode({ room, learner }: Situation, plan: Plan, groups: string[]): void {
  const unit = plan.unit[0]!.id;
  const taken = learner.episode!.units.get(unit);
  // Until the reward has spread back to the start, a level curve means only that learning has yet to begin.
  if (taken && rowOf(room.model.qTables, groups, taken.start)) {
    for (const group of groups) {
      const { training } = tableOf(room.model.qTables, group);
      noteEpisode(
        getOrCreate(training, unit, () => ({ episodes: [], converged: false })),
        taken.tasks,
      );
    }
  }
  if (setting(room, plan, "groups") === "learned") regroup(room.model.groups);
}
