import type { Task } from "../../../course/course.ts";
import type { Situation } from "../../classroom.ts";
import { setting } from "../../classroom.ts";
import type { OfferOption } from "../../events.ts";
import type { Plan } from "../../syllabus.ts";
import { isWorkable, missingFor } from "../agenda.ts";
import { hasFreshMaterial, offerableTasks } from "../material.ts";
import type { MasteryPolicy } from "../policy.ts";
import { boltzmann, eGreedy } from "./exploration.ts";
import { groupsOf } from "./groups.ts";
import { observe, stateOf } from "./learn.ts";
import { rowOf } from "./tables.ts";

const GREED = 0.9;
const TEMPERATURE = 0.01;
/** Pure exploitation would show a learner the same page for ever, so after this many fruitless tasks it explores. */
const MOST_STALLS = 3;

/**
 * RLATES (Iglesias, Martínez, Aler and Fernández 2009), run on one unit at a time. The state is which of the unit's
 * topics are known, an action shows a task, and the reward is 1 once all are known:
 *   Q(s,a) ← (1 − α)·Q(s,a) + α·(r + γ·max Q(s′,·))
 */
export const qLearning: MasteryPolicy = {
  chooseTopic: (_situation, open) => open[0]!,
  observe,

  advise(situation: Situation, plan: Plan, tasks: Task[]): OfferOption[] {
    const groups = groupsOf(situation, plan);
    const actions = [...tasks, ...otherTasks(situation, plan)];
    const row = rowOf(situation.room.model.qTables, groups, stateOf(situation.learner, plan));
    const values = actions.map(({ id }) => row?.get(id) ?? 0);
    const probabilities = exploits(situation, plan, groups[0]!) ? eGreedy(values, 1) : explore(situation, plan, values);
    const best = Math.max(...values);
    return actions.map(({ id }, index) => ({
      task: id,
      probability: probabilities[index]!,
      reason: best > 0 && values[index] === best ? "best-so-far" : "worth-trying",
    }));
  },
};

function otherTasks({ room, learner }: Situation, plan: Plan): Task[] {
  if (learner.chosen && learner.topic === plan.id) return [];
  const all = setting(room, plan, "actions") === "all";
  const tasks: Task[] = [];
  for (const other of plan.unit) {
    if (other === plan) continue;
    if (all && missingFor(learner, other) === undefined) tasks.push(...other.tasks);
    else if (isWorkable(learner, other) && hasFreshMaterial(learner, other))
      tasks.push(...offerableTasks(learner, other));
  }
  return tasks;
}

function exploits({ room, learner }: Situation, plan: Plan, group: string): boolean {
  if ((learner.episode?.stalls ?? 0) >= MOST_STALLS) return false;
  const phase = setting(room, plan, "phase");
  if (phase !== undefined) return phase === "use";
  return room.model.qTables.get(group)?.training.get(plan.unit[0]!.id)?.converged ?? false;
}

function explore({ room }: Situation, plan: Plan, values: number[]): number[] {
  return setting(room, plan, "exploration") === "e-greedy"
    ? eGreedy(values, setting(room, plan, "greed") ?? GREED)
    : boltzmann(values, setting(room, plan, "temperature") ?? TEMPERATURE);
}
