import type { Random } from "../../../random.ts";
import { type Answer, beliefsOf, findingOf, rankingOf, type Subject } from "../subject.ts";
import { type Chain, type Change, type Particle, startChain } from "./chain.ts";
import { type Manner, TRAITS } from "./manner.ts";
import type { Prior } from "./prior.ts";

const CHAINS = 3;
/** From each chain, one after every so many moves. */
const PARTICLES = 16;
const MOVES = 250;
const BURN_IN = 8;
/** The chance that the feedback on a case puts right a wrong link that it shows. */
const LEARNS = { probe: 0.04, verify: 0.04, revisit: 0.4 };
/** Links that could explain a wrong answer are tried this much more often. */
const FOCUS = 4;

/** A large domain gets longer searches. */
export const effortFor = ({ weights }: Subject): number => (weights.length > 500 ? 6 : 1);

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)]!;

export const showingOf = ({ domain }: Subject, answers: Answer[]): number[][] =>
  domain.findings.map((_, finding) =>
    answers.flatMap(({ scene }, at) => (scene.signs.some((sign) => sign.finding === finding) ? [at] : [])),
  );

function focusOf(subject: Subject, answers: Answer[]): Float64Array {
  const focus = subject.weights.map(() => 1);
  for (const { scene, ranking } of answers) {
    const right = rankingOf(beliefsOf(subject, scene, subject.weights));
    for (const hypothesis of new Set([...right, ...ranking]))
      if (right.indexOf(hypothesis) !== ranking.indexOf(hypothesis))
        for (const { finding } of scene.signs) focus[finding * subject.count + hypothesis]! += FOCUS;
  }
  return focus;
}

/** Draws a place in proportion to its mass. */
function lottery(masses: Float64Array, random: Random): { total: number; draw(): number } {
  let total = 0;
  const sums = masses.map((mass) => (total += mass));
  return {
    total,
    draw() {
      const target = random() * total;
      let [low, high] = [0, sums.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (sums[middle]! > target) high = middle;
        else low = middle + 1;
      }
      return low;
    },
  };
}

/** Reversible-jump Metropolis over the few links that are wrong: one is added, dropped, replaced or moved. */
export function samplePosterior(subject: Subject, prior: Prior, answers: Answer[], random: Random): Particle[] {
  const showing = showingOf(subject, answers);
  const focus = focusOf(subject, answers);
  const links = lottery(
    prior.odds.map((odds, link) => odds * focus[link]!),
    random,
  );
  const traits = Object.keys(TRAITS) as (keyof Manner)[];

  function drawChange(link: number): Change {
    const learnt = showing[findingOf(subject, link)]!.find((at) => random() < LEARNS[answers[at]!.purpose]);
    return { link, weight: prior.drawWeight(link, random), until: (learnt ?? Number.POSITIVE_INFINITY) + 1 };
  }

  function move(chain: Chain): void {
    const kind = random();
    const { length } = chain.changes;
    if (kind < 0.06) {
      const trait = pick(traits, random);
      const value = pick<unknown>(TRAITS[trait], random);
      if (value !== chain.manner[trait]) chain.adopt({ ...chain.manner, [trait]: value });
    } else if (kind < 0.36) {
      const link = links.draw();
      if (links.total > 0) chain.swap(undefined, drawChange(link), links.total / focus[link]! / (length + 1) / 2);
    } else if (length > 0) {
      const old = pick(chain.changes, random);
      if (kind < 0.51) chain.swap(old, undefined, (2 * length * focus[old.link]!) / links.total);
      else {
        const link = kind < 0.7 ? old.link : links.draw();
        chain.swap(old, drawChange(link), focus[old.link]! / focus[link]!);
      }
    }
  }

  // A move costs in proportion to the answers, and the wait should not grow.
  const moves = MOVES * effortFor(subject) * Math.min(1, 7 / answers.length);
  return Array.from({ length: CHAINS }).flatMap(() => {
    // A blunt start lets a chain find its way.
    const manner = { singly: false, sharpness: 1, share: 0.1, most: Number.POSITIVE_INFINITY, slip: 0.1 };
    const chain = startChain(subject, answers, showing, manner, random);
    return Array.from({ length: BURN_IN + PARTICLES }, () => {
      for (let times = 0; times < moves; times++) move(chain);
      return { changes: chain.changes, manner: chain.manner };
    }).slice(BURN_IN);
  });
}
