import type { Question } from "../../../../course/course.ts";
import { isPickOne } from "../../../../grading/types/choice.ts";
import type { ExamPlan, Path } from "../../policy.ts";
import type { Correction } from "./correction.ts";
import { type Item, type Material, type Model, NO_NEED, SKILLS, type Visit } from "./model.ts";

/** All that a class has taught us about one exam. */
export interface ExamMemory {
  sittings: number;
  /** Ids and intake answers, in the order first met. Their places are their numbers, which so outlive edits. */
  materials: string[];
  questions: string[];
  answers: string[];
  /** The latest, oldest first. */
  visits: Visit[];
  /** Where the Markov chain stands. */
  model: Model;
  /** Its last few states: draws from the posterior. */
  samples: Model[];
  correction: Correction;
  /** After a warm start, until the first sitting: how many learners the samples count for. */
  inherited?: number;
}

const MOST_VISITS = 400;

export const createExamMemory = (): ExamMemory => ({
  sittings: 0,
  materials: [],
  questions: [],
  answers: [],
  visits: [],
  samples: [],
  correction: new Map(),
  model: {
    materials: [],
    questions: [],
    skills: Array.from({ length: SKILLS }, () => ({ odds: 1, suits: [] })),
    start: { odds: 0.2, suits: [] },
    quick: { start: 1, gain: 1 },
    leaving: { slow: 1e-4, quick: 1e-4 },
  },
});

/** Where guess and slip start from. */
export function usualErrors({ teaching }: ExamPlan, question: Question | undefined): { guess: number; slip: number } {
  const blind = question && isPickOne(question.key) ? 1 / question.key.options.length : 0.12;
  const inside = (chance: number): number => Math.min(0.6, Math.max(0.01, chance));
  return { guess: inside(teaching.guess ?? blind), slip: inside(teaching.slip ?? 0.1) };
}

/** Gives a number, and a place in the model, to whatever is new. */
export function admit(memory: ExamMemory, plan: ExamPlan, { context }: Path): void {
  const { model } = memory;
  const item = (number: number, question?: Question): Item => ({
    skill: number % SKILLS,
    ...usualErrors(plan, question),
  });
  for (const { id, questions } of plan.materials) {
    if (memory.materials.includes(id)) continue;
    const { skill, guess, slip } = item(memory.materials.push(id), questions[0]);
    const material: Material = { skill, guess, slip, odds: 1, suits: [], spill: 0, need: NO_NEED, unready: 0.1 };
    model.materials.push(material);
  }
  for (const question of plan.pool) {
    if (!memory.questions.includes(question.id))
      model.questions.push(item(memory.questions.push(question.id), question));
  }
  memory.answers.push(...context.filter((answer) => !memory.answers.includes(answer)));
  for (const { suits } of [model.start, ...model.skills, ...model.materials]) {
    while (suits.length < memory.answers.length) suits.push(1);
  }
}

export function visitOf(memory: ExamMemory, plan: ExamPlan, { context, steps }: Path): Visit {
  return {
    answers: context.map((answer) => memory.answers.indexOf(answer)).filter((number) => number >= 0),
    shown: steps.map(({ task }) => memory.materials.indexOf(task)),
    feedback: steps.map(({ feedback }) => feedback),
    minutes: steps.map(({ task }) => plan.materials.find(({ id }) => id === task)?.minutes ?? 1),
    asked: [],
    right: [],
    end: "open",
  };
}

const same = (these: number[], those: number[], length: number): boolean =>
  these.length === length && these.every((value, at) => value === those[at]);

/**
 * Puts a visit in place of its earlier form, which had `steps` steps. Learners who have come the same way are alike
 * to the model, so it does not matter whose that was.
 */
export function remember({ visits }: ExamMemory, visit: Visit, steps: number): void {
  const placeOf = (end: Visit["end"]): number =>
    visits.findLastIndex(
      (earlier) =>
        earlier.end === end &&
        same(earlier.shown, visit.shown, steps) &&
        same(earlier.feedback, visit.feedback, steps) &&
        same(earlier.answers, visit.answers, visit.answers.length),
    );
  const open = placeOf("open");
  const place = open >= 0 || visit.end === "absent" ? open : placeOf("absent");
  if (place >= 0) visits.splice(place, 1);
  if (visits.push(visit) > MOST_VISITS) visits.shift();
}
