import type { Task } from "../../course/course.ts";
import { setting } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import type { LessonEvent, OfferOption } from "../events.ts";
import { isCompleted, type Learner } from "../learner.ts";
import type { Plan } from "../syllabus.ts";
import { isWorkable } from "./agenda.ts";
import { hasFreshMaterial, offerableTasks } from "./material.ts";
import type { MasteryPolicy, Situation } from "./policy.ts";

/**
 * RLATES (Iglesias, Martínez, Aler and Fernández 2009), run on one unit at a time. The state is which of the unit's
 * topics are known, an action shows a task, and the reward is 1 once all are known:
 *   Q(s,a) ← (1 − α)·Q(s,a) + α·(r + γ·max Q(s′,·))
 */

/** State → task → value. What is absent is 0. */
export type QTables = Map<string, Map<string, number>>;

const ALPHA = 0.5;
const GAMMA = 0.9;
const GREED = 0.9;
const TEMPERATURE = 0.01;

export const qLearning: MasteryPolicy = {
  chooseTopic: (_situation, open) => open[0]!,

  advise({ room, learner }: Situation, plan: Plan, tasks: Task[]): OfferOption[] {
    const others = learner.chosen && learner.topic === plan.id ? [] : plan.unit;
    const open = others.filter(
      (other) => other !== plan && isWorkable(learner, other) && hasFreshMaterial(learner, other),
    );
    const actions = [...tasks, ...open.flatMap((other) => offerableTasks(learner, other))];
    const row = room.model.qTables.get(stateOf(learner, plan));
    const values = actions.map(({ id }) => row?.get(id) ?? 0);
    const probabilities =
      setting(room, plan, "exploration") === "e-greedy"
        ? eGreedy(values, setting(room, plan, "greed") ?? GREED)
        : boltzmann(values, setting(room, plan, "temperature") ?? TEMPERATURE);
    const best = Math.max(...values);
    return actions.map(({ id }, index) => ({
      task: id,
      probability: probabilities[index]!,
      reason: best > 0 && values[index] === best ? "best-so-far" : "worth-trying",
    }));
  },

  observe(situation: Situation, event: LessonEvent): void {
    const { room, learner } = situation;
    if (event.type === "issued" && (event.move.type === "offer" || event.move.type === "done"))
      learnFromLast(situation);
    const task = event.type === "responded" ? room.syllabus.tasks.get(event.response.task ?? "") : undefined;
    if (!task) return;
    learner.lastAction = {
      topic: task.topic,
      state: stateOf(learner, room.syllabus.topics.get(task.topic)!),
      task: task.id,
    };
  },
};

/** The best action with probability e, and otherwise any; ties share alike. */
export function eGreedy(values: number[], e: number): number[] {
  const best = Math.max(...values);
  const ties = values.filter((value) => value === best).length;
  return values.map((value) => (1 - e) / values.length + (value === best ? e / ties : 0));
}

/** P(a) ∝ exp(Q(s,a) / τ) */
export function boltzmann(values: number[], temperature: number): number[] {
  const best = Math.max(...values);
  const weights = values.map((value) => Math.exp((value - best) / temperature));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Naming the unknown topics, rather than numbering them, keeps a table valid when the course is reordered. */
function stateOf(learner: Learner, plan: Plan): string {
  const unknown = plan.unit.filter(({ id }) => !isCompleted(learner, id));
  return unknown
    .map(({ id }) => id)
    .sort()
    .join(" ");
}

function learnFromLast({ room, learner }: Situation): void {
  const action = learner.lastAction;
  learner.lastAction = undefined;
  const plan = action && room.syllabus.topics.get(action.topic);
  if (!action || !plan || action.state === "") return;
  const { qTables } = room.model;
  const next = stateOf(learner, plan);
  const target = next === "" ? 1 : GAMMA * Math.max(0, ...(qTables.get(next)?.values() ?? []));
  const old = qTables.get(action.state)?.get(action.task) ?? 0;
  const value = old + (setting(room, plan, "alpha") ?? ALPHA) * (target - old);
  if (value > 0) getOrCreate(qTables, action.state, () => new Map<string, number>()).set(action.task, value);
}
