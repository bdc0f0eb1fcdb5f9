import { getOrCreate } from "../../teaching/collections.ts";
import type { Attempt } from "../ledger.ts";
import type { Study } from "../study.ts";
import type { Episode, Showing } from "./episodes.ts";
import { count, createFamily, type Rate } from "./rates.ts";

// Knowledge tracing, fitted afresh to the class's answers by EM. The tutor's own weights will not do: they are tuned to
// choose well, they stop when learning is frozen, and their variances are not meant as intervals.
//
// A showing teaches with chance effect(task) × pace(learner) × wear(how many came before it). The last two matter, as a
// page that the tutor has dropped is seen mostly by those whom nothing else has reached.

export interface Trial {
  showing: Showing;
  /** Pace × wear. */
  receptive: number;
  /** The chance that the topic was still unknown before it. */
  needed: number;
  /** The chance that this is what taught it. */
  taught: number;
  /** Had it taught with chance p, the learner's answers would be `base + slope·p` times as likely as they are. */
  base: number;
  slope: number;
}

export interface Trace extends Pick<Episode, "learner" | "topic"> {
  knownAtStart: number;
  trials: Trial[];
}

type Marked = { right: boolean; guess: Rate; slip: Rate }[];

interface Link extends Trial {
  effect: Rate;
  wear: Rate;
  answers: Marked;
  /** The chance of its answers if the topic is unknown. */
  own: number;
}

interface Chain extends Trace {
  trials: Link[];
  opening: Marked;
  prior: Rate;
  pace: Rate;
}

const ROUNDS = 9;
const SLICE = 500;
const DEPTHS = ["first", "second", "third"];
export const SUREST = 0.97;

export function* trace(episodes: Episode[]): Study<Trace[]> {
  const priors = createFamily({ start: 0.15, weight: 20, most: 0.95 });
  const guesses = createFamily({ start: 0.2, weight: 30, most: 0.6 });
  const recalls = createFamily({ start: 0.4, weight: 100, most: 0.9 });
  const slips = createFamily({ start: 0.1, weight: 30, most: 0.35 });
  const effects = createFamily({ start: 0.5, weight: 2, most: SUREST });
  const paces = createFamily({ start: 1, weight: 3, most: 1.5, relative: true });
  const wears = createFamily({ start: 1, weight: 20, most: 1, relative: true });
  const marks = new Map<string, Marked>();
  const marksOf = (question: string): Marked =>
    [guesses, recalls].flatMap((lucky) =>
      [false, true].map((right) => ({ right, guess: lucky.of(question), slip: slips.of(question) })),
    );
  const mark = ({ question, right, repeat }: Attempt): Marked[number] =>
    getOrCreate(marks, question, () => marksOf(question))[2 * Number(repeat) + Number(right)]!;
  const link = (showing: Showing, depth: number): Link => ({
    showing,
    effect: effects.of(showing.task),
    wear: wears.of(showing.repeat ? "again" : (DEPTHS[depth] ?? "later")),
    answers: showing.answers.map(mark),
    own: Number.NaN,
    receptive: Number.NaN,
    needed: Number.NaN,
    taught: Number.NaN,
    base: Number.NaN,
    slope: Number.NaN,
  });
  const chains: Chain[] = [];
  for (const { learner, topic, opening, showings } of episodes) {
    const [prior, pace] = [priors.of(topic), paces.of(learner)];
    const trials = showings.map(link);
    const length = chains.push({
      learner,
      topic,
      prior,
      pace,
      knownAtStart: Number.NaN,
      opening: opening.map(mark),
      trials,
    });
    if (length % SLICE === 0) yield;
  }
  for (let round = 0; round < ROUNDS; round++) {
    yield* overAll(chains, infer);
    for (const family of [priors, guesses, recalls, slips, effects]) family.settle();
    if (round % 2 === 0) continue;
    // Factors of one product would overshoot if they all moved at once.
    yield* overAll(chains, countPace);
    paces.settle();
    yield* overAll(chains, countWear);
    wears.settle();
    wears.of("first").value = 1;
  }
  return chains;
}

function* overAll(chains: Chain[], visit: (chain: Chain) => void): Study<void> {
  for (let from = 0; from < chains.length; from += SLICE) {
    chains.slice(from, from + SLICE).forEach(visit);
    yield;
  }
}

function countPace({ trials, pace }: Chain): void {
  for (const { taught, needed, effect, wear } of trials) count(pace, taught, needed * effect.value * wear.value);
}

function countWear({ trials, pace }: Chain): void {
  for (const { taught, needed, effect, wear } of trials) count(wear, taught, needed * effect.value * pace.value);
}

function chanceIf(known: boolean, answers: Marked): number {
  let chance = 1;
  for (let index = 0; index < answers.length; index++) {
    const { right, guess, slip } = answers[index]!;
    const ofRight = known ? 1 - slip.value : guess.value;
    chance *= right ? ofRight : 1 - ofRight;
  }
  return chance;
}

function countAnswers(answers: Marked, known: number): void {
  for (let index = 0; index < answers.length; index++) {
    const { right, guess, slip } = answers[index]!;
    count(guess, right ? 1 - known : 0, 1 - known);
    count(slip, right ? 0 : known, known);
  }
}

/** Backward, then forward. On the way, `taught` and `base` hold the chance of all later answers, known and unknown. */
function infer(chain: Chain): void {
  const { trials, opening, prior, pace } = chain;
  let ifKnown = 1;
  let ifUnknown = 1;
  for (let index = trials.length - 1; index >= 0; index--) {
    const link = trials[index]!;
    link.receptive = pace.value * link.wear.value;
    link.own = chanceIf(false, link.answers);
    link.taught = ifKnown *= chanceIf(true, link.answers);
    link.base = ifUnknown *= link.own;
    ifUnknown += Math.min(SUREST, link.effect.value * link.receptive) * (ifKnown - ifUnknown);
  }
  const fromKnown = prior.value * chanceIf(true, opening) * ifKnown;
  const fromUnknown = (1 - prior.value) * chanceIf(false, opening);
  const total = fromKnown + fromUnknown * ifUnknown;
  let known = fromKnown / total;
  let reach = fromUnknown / total;
  chain.knownAtStart = known;
  count(prior, known, 1);
  countAnswers(opening, known);
  for (const link of trials) {
    const teaches = Math.min(SUREST, link.effect.value * link.receptive);
    link.slope = reach * (link.taught - link.base);
    link.base = 1 - teaches * link.slope;
    link.taught *= reach * teaches;
    link.needed = Math.max(0, 1 - known);
    known += link.taught;
    reach *= (1 - teaches) * link.own;
    count(link.effect, link.taught, link.needed * link.receptive);
    countAnswers(link.answers, known);
  }
}
