import type { Sign, Weights } from "../../../../inference/altered/scene.ts";
import { ABILITY_BOUND } from "../../../../inference/irt.ts";
import { type Random, shuffled } from "../../../random.ts";
import { type Answer, keyOf, MOST, type Subject } from "../subject.ts";
import { evaluate, type Question } from "./evaluator.ts";

const TRIES = 40;

/** From 1 finding for the weakest learner to the most for the ablest. */
export const findingsFor = (ability: number): number =>
  Math.round(1 + ((MOST.present - 1) * (ability + ABILITY_BOUND)) / (2 * ABILITY_BOUND));

/** Present findings, drawn at random. */
export const anyEvidence = ({ domain }: Subject, random: Random): Sign[] =>
  shuffled([...domain.findings.keys()], random)
    .slice(0, 1 + Math.floor(random() * MOST.present))
    .map((finding) => ({ finding, state: 0 }));

/** The finding `first`, and those that share the most hypotheses with it in the learner's network. */
export function sharedEvidence(
  { domain, count }: Subject,
  weights: Weights,
  first: number,
  size: number,
  random: Random,
): Sign[] {
  const scores = domain.findings.map((_, finding) => {
    let shared = 0;
    for (let hypothesis = 0; hypothesis < count; hypothesis++)
      if (weights[first * count + hypothesis] !== 0 && weights[finding * count + hypothesis] !== 0) shared++;
    return finding === first ? Number.POSITIVE_INFINITY : shared + 2 * random();
  });
  return [...scores.keys()]
    .sort((a, b) => scores[b]! - scores[a]!)
    .slice(0, size)
    .map((finding) => ({ finding, state: 0 }));
}

/** One present finding, and others in any state. */
export const mixedEvidence = (subject: Subject, random: Random): Sign[] =>
  anyEvidence(subject, random).map(({ finding }, at) => ({
    finding,
    state: at === 0 ? 0 : Math.floor(random() * subject.domain.findings[finding]!.states.length),
  }));

/** Up to `wanted` new cases that are possible, and that suit. */
export function generate(
  subject: Subject,
  weights: Weights,
  answers: Answer[],
  wanted: number,
  evidence: (attempt: number) => Sign[],
  suits: (question: Question) => boolean,
): Question[] {
  const tried = new Set(answers.map(({ scene }) => keyOf(scene.signs)));
  const questions: Question[] = [];
  for (let attempt = 0; attempt < TRIES && questions.length < wanted; attempt++) {
    const signs = evidence(attempt);
    const key = keyOf(signs);
    if (tried.has(key)) continue;
    tried.add(key);
    const question = evaluate(subject, subject.sceneOf(signs), weights);
    if (question.scene.chance > 0 && suits(question)) questions.push(question);
  }
  return questions;
}
