import type { Task } from "../../../../course/course.ts";
import type { ExamPlan, Path } from "../../policy.ts";
import { correctionFor } from "./correction.ts";
import { type ExamMemory, visitOf } from "./memory.ts";
import { gainOf, materialOf, PACES, questionOf, SKILLS, stayOf, study, trace } from "./model.ts";

/** For each sample and pace: the chance of knowing each skill, then the weight of that case among those still here. */
export type Prospect = number[];
const WIDTH = SKILLS + 1;

/** What the samples foresee for one learner. */
export interface Outlook {
  now: Prospect;
  /** `ahead` holds the materials planned before this one. */
  after(prospect: Prospect, task: Task, ahead: Task[]): Prospect;
  /** The expected score gained over the exam now. A drop-out scores nothing. */
  gain(prospect: Prospect): number;
  /** What scores have shown this material to add, beyond what the samples foresee. */
  correction(task: Task, ahead: Task[]): number;
  /** The ids of the materials that most samples think another one needs. */
  needed: Set<string>;
}

function neededIn({ samples, materials: ids }: ExamMemory, shown: number[]): Set<string> {
  const votes = ids.map(() => 0);
  for (const { materials } of samples) {
    const needs = new Set(materials.filter((_, number) => !shown.includes(number)).map(({ need }) => need));
    materials.forEach(({ skill }, number) => {
      if (needs.has(skill) || needs.has(SKILLS + number)) votes[number]!++;
    });
  }
  return new Set(ids.filter((_, number) => votes[number]! > samples.length / 2));
}

export function outlookOf(memory: ExamMemory, plan: ExamPlan, path: Path): Outlook {
  const visit = visitOf(memory, plan, path);
  const { samples } = memory;
  const pool = plan.pool.map(({ id, points = 1 }) => ({ number: memory.questions.indexOf(id), points }));
  const total = pool.reduce((sum, { points }) => sum + points, 0);
  const now: Prospect = [];
  /** Laid out as a prospect: what each skill adds to the score, then the score with none. */
  const worth: number[] = [];
  for (const model of samples) {
    const adds = Array<number>(WIDTH).fill(0);
    for (const { number, points } of pool) {
      const { skill, guess, slip } = questionOf(model, number);
      adds[skill]! += ((1 - slip - guess) * points) / total;
      adds[SKILLS]! += (guess * points) / total;
    }
    const known: number[][] = [[], []];
    const likely = PACES.map((pace) => trace(model, visit, pace, known[pace]!));
    for (const pace of PACES) {
      now.push(...known[pace]!, likely[pace]! / (likely[0]! + likely[1]!));
      worth.push(...adds);
    }
  }

  const numbers = new Map(plan.materials.map(({ id }) => [id, memory.materials.indexOf(id)]));
  const effects = new Map(
    plan.materials.map(({ id, minutes }) => {
      const number = numbers.get(id)!;
      const cases = [];
      for (const model of samples) {
        const material = materialOf(model, number);
        const needs = material.need >= SKILLS ? memory.materials[material.need - SKILLS] : undefined;
        const met = needs !== undefined && visit.shown.includes(material.need - SKILLS);
        for (const pace of PACES) {
          const gain = gainOf(model, material, visit.answers, pace);
          cases.push({ material, needs, met, gain, stay: stayOf(model, minutes, pace) });
        }
      }
      return [id, cases];
    }),
  );

  function scoreOf(prospect: Prospect): number {
    let score = 0;
    for (let at = 0; at < prospect.length; at += WIDTH) {
      let earned = worth[at + SKILLS]!;
      for (let k = 0; k < SKILLS; k++) earned += prospect[at + k]! * worth[at + k]!;
      score += earned * prospect[at + SKILLS]!;
    }
    return score / samples.length;
  }
  const scoreNow = scoreOf(now);

  return {
    now,
    after(prospect, task, ahead) {
      const next = prospect.slice();
      let at = 0;
      for (const { material, needs, met, gain, stay } of effects.get(task.id)!) {
        study(next, at, material, gain, met || (needs !== undefined && ahead.some(({ id }) => id === needs)));
        next[at + SKILLS]! *= stay;
        at += WIDTH;
      }
      return next;
    },
    correction(task, ahead) {
      const before = [...visit.shown, ...ahead.map((each) => numbers.get(each.id)!)];
      return correctionFor(memory.correction, numbers.get(task.id)!, before, visit.answers);
    },
    gain: (prospect) => scoreOf(prospect) - scoreNow,
    needed: neededIn(memory, visit.shown),
  };
}
