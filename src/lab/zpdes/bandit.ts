import { maxBy, sum } from "../../teaching/collections.ts";
import { draw, type Random } from "../../teaching/random.ts";
import { mean } from "../statistics.ts";

// ZPDES (Clément, Oudeyer and Lopes, EDM 2016): favour the activities on which a learner is improving fastest.

export interface ZpdesSettings {
  /** β: how much of its weight an activity keeps at each answer. */
  memory: number;
  /** d: how many of the latest answers count. */
  window: number;
  /** λ_up: the rate of success above which another activity is opened. */
  widenAbove: number;
  /** λ_out: the rate of success above which an activity is retired. */
  retireAbove: number;
  /** κ: a new activity's weight, as a multiple of the least active one. */
  welcome: number;
}

export const ZPDES_SETTINGS = {
  standard: { memory: 0.2, window: 6, widenAbove: 0.5, retireAbove: 0.7, welcome: 1 },
  "tuned for model 0": { memory: 0.2, window: 4, widenAbove: 0.6, retireAbove: 0.7, welcome: 0.8 },
  "tuned for model 1": { memory: 0.1, window: 4, widenAbove: 0.7, retireAbove: 0.6, welcome: 0.8 },
  "tuned for model 2": { memory: 0.5, window: 4, widenAbove: 0.8, retireAbove: 0.7, welcome: 1.5 },
  "tuned for models 3 and 4": { memory: 0.4, window: 4, widenAbove: 0.8, retireAbove: 0.6, welcome: 1.2 },
} satisfies Record<string, ZpdesSettings>;

/** u */
const FIRST_WEIGHT = 0.05;

export interface Activity {
  /** 0 means inactive. */
  weight: number;
  /** 1 for right, and 0 for wrong. */
  answers: number[];
}

export const isActive = ({ weight }: Activity): boolean => weight > 0;
const rate = ({ answers }: Activity, latest: number): number => (answers.length < 2 ? 0 : mean(answers.slice(-latest)));

export const createActivities = (count: number): Activity[] =>
  Array.from({ length: count }, (_, index) => ({ weight: index === 0 ? FIRST_WEIGHT : 0, answers: [] }));

/** Returns the place of one of `active`. */
export function chooseActivity(active: Activity[], random: Random): number {
  if (active.length === 1) active[0]!.weight = FIRST_WEIGHT;
  const total = sum(active.map(({ weight }) => weight));
  const scale = total * (1 + active.length / 10);
  return draw(
    active.map(({ weight }, place) => ({ place, probability: (weight + total / 10) / scale })),
    random,
  ).place;
}

export function recordAnswer(all: Activity[], activity: Activity, right: boolean, settings: ZpdesSettings): void {
  const { memory, window, widenAbove, retireAbove, welcome } = settings;
  activity.answers.push(Number(right));
  if (!isActive(activity)) return;
  if (activity.answers.length > 2) {
    const latest = activity.answers.slice(-window);
    const half = Math.floor(latest.length / 2);
    const progress = Math.max(0, mean(latest.slice(-half)) - mean(latest.slice(0, -half)));
    activity.weight = memory * activity.weight + (1 - memory) * progress;
  }

  const before = all.filter(isActive);
  if (mean(before.map((each) => rate(each, Math.floor(window / 2)))) > widenAbove) {
    const untried = all.find(({ answers }) => answers.length === 0);
    if (untried) untried.weight = welcome * Math.min(...before.map(({ weight }) => weight));
  }

  const active = all.filter(isActive);
  const seasoned = active.filter(({ answers }) => answers.length >= window);
  const best = maxBy(seasoned, (each) => rate(each, window));
  // The original's quirk, kept: a place among the seasoned activities is used as a place among all the active ones.
  const retiring = best && active[seasoned.indexOf(best)]!;
  if (retiring && active.length > 1 && rate(retiring, window) > retireAbove) retiring.weight = 0;
}
