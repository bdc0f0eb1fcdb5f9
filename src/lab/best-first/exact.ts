import { maxBy } from "../../teaching/collections.ts";
import { mean } from "../statistics.ts";
import type { Belief, Option } from "./beliefs.ts";

// Exact mean rewards, by dynamic programming.

export type Value = (belief: Belief) => number;

/** The expected reward of showing a material, and going on as `value` does. */
const worthOf = ({ outcomes, minutes }: Option, cost: number, value: Value): number =>
  outcomes.reduce((total, { chance, belief }) => total + chance * value(belief), -cost * minutes);

function recursive(rule: (belief: Belief, value: Value) => number): Value {
  const known: number[] = [];
  const value: Value = (belief) => (known[belief.id] ??= rule(belief, value));
  return value;
}

export const optimal = (cost: number): Value =>
  recursive(({ score, options }, value) => Math.max(score, ...options.map((option) => worthOf(option, cost, value))));

/** Over blind beliefs: the best sequence, of at least one material, for the context. */
export function bestFixed(cost: number): Value {
  const best = optimal(cost);
  return ({ options }) => Math.max(...options.map((option) => worthOf(option, cost, best)));
}

/** The best-first oracle always shows a first material, and then looks one material ahead. */
export function oracle(cost: number): Value {
  const ahead = (option: Option): number => worthOf(option, cost, ({ score }) => score);
  const goingOn = recursive(({ score, options }, value) => {
    const best = maxBy(options, ahead);
    return best && ahead(best) > score ? worthOf(best, cost, value) : score;
  });
  return ({ options }) => worthOf(maxBy(options, ahead)!, cost, goingOn);
}

/** Materials in random order, until `left` remain. */
export const atRandom = (cost: number, left: number): Value =>
  recursive(({ score, options }, value) =>
    options.length === left ? score : mean(options.map((option) => worthOf(option, cost, value))),
  );

/** All materials, in the author's order. */
export const everything = (cost: number): Value =>
  recursive(({ score, options: [first] }, value) => (first ? worthOf(first, cost, value) : score));

export interface Journey {
  context: number;
  steps: { material: number; feedback: number }[];
  left: boolean;
}

/** What each of a journey's decisions gave up against the optimal one. Its mean is the regret, without the exam's luck. */
export function regretOf({ context, steps, left }: Journey, starts: Belief[], cost: number, best: Value): number {
  let belief = starts[context]!;
  let regret = 0;
  for (const { material, feedback } of steps) {
    const option = belief.options.find((option) => option.material === material)!;
    regret += best(belief) - worthOf(option, cost, best);
    belief = option.outcomes.find((outcome) => outcome.feedback === feedback)!.belief;
  }
  return left ? regret : regret + best(belief) - belief.score;
}
