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

/** Those of showing `material` after the first `steps` of `shown`. A fit meets too many to make lists of them. */
function eachFeature(
  material: number,
  shown: number[],
  steps: number,
  answers: number[],
  use: (each: number) => void,
): void {
  use(feature(MATERIAL, material));
  for (let at = 0; at < steps; at++) use(feature(PAIR, material, shown[at]));
  for (const answer of answers) use(feature(SUIT, material, answer));
}

export function correctionFor(correction: Correction, material: number, before: number[], answers: number[]): number {
  let sum = 0;
  eachFeature(material, before, before.length, answers, (each) => {
    sum += correction.get(each) ?? 0;
  });
  return sum;
}

const noRows = (): number[] => [];

export function fitCorrection(visits: Visit[], models: Model[]): Correction {
  const sat = visits.filter(({ asked }) => asked.length > 0);
  const unexplained = Float64Array.from(
    sat,
    (visit) =>
      visit.right.filter(Boolean).length / visit.right.length -
      models.reduce((sum, model) => sum + foreseenScore(model, visit), 0) / models.length,
  );
  const rowsWith = new Map<number, number[]>();
  sat.forEach(({ shown, answers }, row) => {
    const add = (each: number): number => getOrCreate(rowsWith, each, noRows).push(row);
    for (const answer of [-1, ...answers]) add(feature(CONTEXT, answer + 1));
    for (const [at, material] of shown.entries()) eachFeature(material, shown, at, answers, add);
  });
  const columns = [...rowsWith].map(([each, rows]) => ({ each, rows, weight: 0 }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) {
      const { each, rows, weight: before } = column;
      let total = 0;
      for (let at = 0; at < rows.length; at++) total = total + unexplained[rows[at]!]! + before;
      column.weight = total / (rows.length + RIDGES.at(each % RIDGES.length)!);
      const change = column.weight - before;
      for (let at = 0; at < rows.length; at++) unexplained[rows[at]!]! -= change;
    }
  }
  return new Map(columns.map(({ each, weight }) => [each, weight]));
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
