import type { Task } from "../../../course/course.ts";
import { getOrCreate, maxBy } from "../../collections.ts";
import type { OfferOption, Reason } from "../../events.ts";
import type { ExamPolicy, Path } from "../policy.ts";

// Tekin, Braun and van der Schaar, "eTutor: Online Learning for Personalized Education", arXiv 1410.3617.
// docs/exam-policies.md has its four rules, and the gaps that we filled.

export interface RunningMean {
  count: number;
  mean: number;
}

export interface ScoreTables {
  sittings: number;
  /** r̂[x, t, q, a]: the exam came right after q, shown t-th, got feedback a. */
  now: Map<string, RunningMean>;
  /** ŷ[x, a, t, q]: the exam came right after q, shown t-th, where the material before it got feedback a. */
  after: Map<string, RunningMean>;
}

const DEFAULTS = { D: 0.1, delta: 0.1 };
const UNSEEN: RunningMean = { count: 0, mean: 0 };
/** Marks rule 2 in the log. */
const TRIAL: Reason = "chance";

/** Each further answer would multiply the tables, so only the first counts. */
const contextOf = ({ context }: Path): string => context[0] ?? "";

const cell = (...parts: (string | number)[]): string => parts.join("|");

function record(table: Map<string, RunningMean>, key: string, score: number): void {
  const running = getOrCreate(table, key, () => ({ ...UNSEEN }));
  running.mean += (score - running.mean) / ++running.count;
}

const evenly = (tasks: Task[], reason: Reason): OfferOption[] =>
  tasks.map(({ id }) => ({ task: id, probability: 1 / tasks.length, reason }));

export const bestFirst: ExamPolicy<ScoreTables> = {
  createMemory: () => ({ sittings: 0, now: new Map(), after: new Map() }),

  advise(tables, plan, path) {
    const shown = path.steps.map(({ task }) => task);
    const last = path.steps.at(-1);
    const allowed = plan.allowedAfter(shown);
    if (allowed.materials.length === 0) return [];
    // ŷ is the score of an exam that follows at once, so it exists only where the limits let one follow.
    const remaining = allowed.materials.filter(({ id }) => allowed.exam || plan.allowedAfter([...shown, id]).exam);
    if (remaining.length === 0) return evenly(allowed.materials.slice(0, 1), "next-in-order");

    const { D = DEFAULTS.D, delta = DEFAULTS.delta } = plan.teaching;
    const isShort = ({ count }: RunningMean): boolean => count < D * Math.log((tables.sittings + 1) / delta);
    const [x, t, a] = [contextOf(path), shown.length, last?.feedback ?? 0];
    const now = last && allowed.exam ? (tables.now.get(cell(x, t, last.task, a)) ?? UNSEEN) : undefined;
    const after = ({ id }: Task): RunningMean => tables.after.get(cell(x, a, t + 1, id)) ?? UNSEEN;

    if (now && (last?.reason === TRIAL || isShort(now))) return [];
    const untried = remaining.filter((task) => isShort(after(task)));
    if (untried.length > 0) return evenly(untried, TRIAL);
    const worth = (task: Task): number => after(task).mean - plan.cost * task.minutes;
    const best = maxBy(remaining, worth)!;
    return now && now.mean >= worth(best) ? [] : evenly([best], "best-so-far");
  },

  observeSitting(tables, _plan, path, { score }) {
    tables.sittings++;
    const last = path.steps.at(-1);
    if (!last) return;
    const [x, t] = [contextOf(path), path.steps.length];
    record(tables.now, cell(x, t, last.task, last.feedback), score);
    // Any other exam was chosen after seeing the last feedback, and would bias ŷ.
    if (last.reason === TRIAL) record(tables.after, cell(x, path.steps.at(-2)?.feedback ?? 0, t, last.task), score);
  },
};
