import type { OfferOption } from "../../../events.ts";
import type { ExamPlan, ExamPolicy, Path } from "../../policy.ts";
import { fitCorrection } from "./correction.ts";
import { imagineVisits } from "./imagine.ts";
import { learn } from "./learn.ts";
import { admit, createExamMemory, type ExamMemory, remember, visitOf } from "./memory.ts";
import type { Visit } from "./model.ts";
import { outlookOf } from "./outlook.ts";
import { valuesOf } from "./search.ts";

/** Before any exam has been sat, teaching goes on until its time is worth this share of the score. */
const FIRST_BUDGET = 0.4;
const MOST_OPTIONS = 3;
/** Neighbouring samples foresee nearly the same scores. */
const THINNING = 3;

/** It explores by teaching more, never less: time is cheap while little is known. */
const shareOfCost = (sittings: number): number => (sittings + 4) / (sittings + 14);
/** Routes this close in value are about as likely to be suggested. */
const temperature = (sittings: number): number => 0.01 / Math.sqrt(sittings);

function inAuthorsOrder(plan: ExamPlan, shown: string[]): OfferOption[] {
  const { materials, exam } = plan.allowedAfter(shown);
  const minutes = plan.materials.reduce((sum, task) => sum + (shown.includes(task.id) ? task.minutes : 0), 0);
  if (exam && minutes * plan.cost >= FIRST_BUDGET) return [];
  return [{ task: materials[0]!.id, probability: 1, reason: "next-in-order" }];
}

function visitIn(memory: ExamMemory, plan: ExamPlan, path: Path): Visit {
  admit(memory, plan, path);
  return visitOf(memory, plan, path);
}

export const bayes: ExamPolicy<ExamMemory> = {
  createMemory: createExamMemory,

  advise(memory, plan, path) {
    const shown = path.steps.map(({ task }) => task);
    const allowed = plan.allowedAfter(shown);
    if (allowed.materials.length === 0) return [];
    if (memory.sittings === 0) return inAuthorsOrder(plan, shown);

    const values = valuesOf(outlookOf(memory, plan, path), plan, shown, plan.cost * shareOfCost(memory.sittings));
    // Nobody is sent to the exam with no teaching at all, though they may ask for it.
    const mayStop = allowed.exam && shown.length > 0;
    const best = [...values]
      .filter(([, value]) => value > 0 || !mayStop)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_OPTIONS);
    const weights = best.map(([, value]) => Math.exp((value - best[0]![1]) / temperature(memory.sittings)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return best.map(([{ id }], at) => ({
      task: id,
      probability: weights[at]! / total,
      reason: at === 0 ? "best-so-far" : "worth-trying",
    }));
  },

  observeMaterial(memory, plan, path) {
    remember(memory, visitIn(memory, plan, path), path.steps.length - 1);
  },

  observeSitting(memory, plan, path, { answers }, random) {
    const visit = visitIn(memory, plan, path);
    for (const { question, right } of answers) {
      const number = memory.questions.indexOf(question);
      if (number < 0) continue;
      visit.asked.push(number);
      visit.right.push(right);
    }
    visit.end = "sat";
    remember(memory, visit, path.steps.length);
    memory.sittings++;
    memory.visits.unshift(...imagineVisits(memory, plan, memory.inherited ?? 0, random));
    delete memory.inherited;
    learn(memory, plan, random);
    memory.correction = fitCorrection(
      memory.visits,
      memory.samples.filter((_, at) => at % THINNING === 0),
    );
  },

  observeAbsence(memory, plan, path) {
    if (path.steps.length === 0) return;
    const visit = visitIn(memory, plan, path);
    visit.end = "absent";
    remember(memory, visit, path.steps.length);
  },
};
