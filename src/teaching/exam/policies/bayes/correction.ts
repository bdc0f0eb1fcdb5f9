import { getOrCreate } from "../../../collections.ts";
import { type Model, PACES, questionOf, SKILLS, trace, type Visit } from "./model.ts";

// Where knowledge does not come in separate skills, the model is wrong in ways that more learners do not cure. So a
// ridge regression learns what it leaves unexplained in the scores, from the materials shown and their order.

/** Feature → what it adds to the score. */
export type Correction = Map<number, number>;

const [CONTEXT, MATERIAL, PAIR, SUIT] = [0, 1, 2, 3];
/** For each kind of feature: the variance of a score's luck, over that of the feature's effect. */
const RIDGES = [1, 15, 80, 80];
const SWEEPS = 12;

const feature = (kind: number, first: number, second = 0): number => (first * 2 ** 16 + second) * RIDGES.length + kind;

const featuresOfStep = (material: number, before: number[], answers: number[]): number[] => [
  feature(MATERIAL, material),
  ...before.map((earlier) => feature(PAIR, material, earlier)),
  ...answers.map((answer) => feature(SUIT, material, answer)),
];

export function correctionFor(correction: Correction, material: number, before: number[], answers: number[]): number {
  return featuresOfStep(material, before, answers).reduce((sum, each) => sum + (correction.get(each) ?? 0), 0);
}

export function fitCorrection(visits: Visit[], models: Model[]): Correction {
  const sat = visits.filter(({ asked }) => asked.length > 0);
  const unexplained = sat.map(
    (visit) =>
      visit.right.filter(Boolean).length / visit.right.length -
      models.reduce((sum, model) => sum + foreseenScore(model, visit), 0) / models.length,
  );
  const rowsWith = new Map<number, number[]>();
  sat.forEach(({ shown, answers }, row) => {
    const context = [-1, ...answers].map((answer) => feature(CONTEXT, answer + 1));
    const steps = shown.flatMap((material, at) => featuresOfStep(material, shown.slice(0, at), answers));
    for (const each of [...context, ...steps]) getOrCreate(rowsWith, each, () => []).push(row);
  });
  const correction: Correction = new Map();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [each, rows] of rowsWith) {
      const before = correction.get(each) ?? 0;
      const total = rows.reduce((sum, row) => sum + unexplained[row]! + before, 0);
      const weight = total / (rows.length + RIDGES.at(each % RIDGES.length)!);
      for (const row of rows) unexplained[row]! -= weight - before;
      correction.set(each, weight);
    }
  }
  return correction;
}

function foreseenScore(model: Model, visit: Visit): number {
  const untested = { ...visit, asked: [] };
  const known = Array<number>(SKILLS).fill(0.5);
  let [score, total] = [0, 0];
  for (const pace of PACES) {
    const likely = trace(model, untested, pace, known);
    total += likely;
    for (const number of visit.asked) {
      const { skill, guess, slip } = questionOf(model, number);
      score += likely * (guess + (1 - guess - slip) * known[skill]!);
    }
  }
  return score / (total * visit.asked.length) || 0;
}
