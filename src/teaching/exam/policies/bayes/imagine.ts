import { type Random, shuffled } from "../../../random.ts";
import { isGraded } from "../../../syllabus.ts";
import type { ExamPlan } from "../../policy.ts";
import { type ExamMemory, visitOf } from "./memory.ts";
import { type Model, stayOf, trace, type Visit } from "./model.ts";

// The chain forgets whatever no visit bears out, and a saved model has no visits, as they are learners' own records.
// So a warm start makes some up, from the estimates that it was given.

const MOST_SHOWN = 5;
const MOST_ASKED = 20;

export function imagineVisits(memory: ExamMemory, plan: ExamPlan, count: number, random: Random): Visit[] {
  const { samples } = memory;
  return Array.from({ length: count }, (_, at) => imagine(memory, samples[at % samples.length]!, plan, random));
}

function imagine(memory: ExamMemory, model: Model, plan: ExamPlan, random: Random): Visit {
  const oneEach = new Map(shuffled(memory.answers, random).map((answer) => [answer.split("=")[0], answer]));
  const visit = visitOf(memory, plan, { context: [...oneEach.values()], steps: [] });
  const pace = Number(random() < 0.5);
  /** Draws the next outcome in a list of the visit's, given all before it. */
  function append<Outcome>(outcomes: Outcome[], right: Outcome, wrong: Outcome): void {
    const at = outcomes.length;
    const [ifRight, ifWrong] = [right, wrong].map((outcome) => {
      outcomes[at] = outcome;
      return trace(model, visit, pace, []);
    });
    outcomes[at] = random() * (ifRight! + ifWrong!) < ifRight! ? right : wrong;
  }

  const materials = estimated(plan.materials, memory.materials, model.materials.length, random);
  for (const [{ minutes, questions }, number] of materials.slice(0, 1 + Math.floor(random() * MOST_SHOWN))) {
    visit.shown.push(number);
    visit.minutes.push(minutes);
    if (questions.some(isGraded)) append(visit.feedback, 1, -1);
    else visit.feedback.push(0);
    if (random() > stayOf(model, minutes, pace)) return { ...visit, end: "absent" };
  }
  for (const [, number] of estimated(plan.pool, memory.questions, model.questions.length, random).slice(
    0,
    MOST_ASKED,
  )) {
    visit.asked.push(number);
    append(visit.right, true, false);
  }
  return { ...visit, end: "sat" };
}

/** The content among the first `count` ids, with its numbers, in a random order. The rest is new, and stays untried. */
function estimated<Content extends { id: string }>(
  content: Content[],
  ids: string[],
  count: number,
  random: Random,
): [Content, number][] {
  const numbered = content.map((each): [Content, number] => [each, ids.indexOf(each.id)]);
  return shuffled(
    numbered.filter(([, number]) => number >= 0 && number < count),
    random,
  );
}
