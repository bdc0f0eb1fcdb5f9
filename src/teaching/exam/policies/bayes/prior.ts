import type { Random } from "../../../random.ts";
import { type Item, type Material, type Model, NO_NEED, SKILLS, type Suited } from "./model.ts";

// What is believed before any learner comes, as ways to draw each number.

const pick = (count: number, random: Random): number => Math.floor(random() * count);

/** A factor whose logarithm is bell-shaped about 0, with this standard deviation. */
const factor = (spread: number, random: Random): number =>
  Math.exp(2 * spread * (random() + random() + random() - 1.5));

function near(usual: number, spread: number, random: Random): number {
  const odds = (usual / (1 - usual)) * factor(spread, random);
  return odds / (1 + odds);
}

/** The chance that a material has a trait, from how many of the others do. */
function shareAmong(materials: Material[], number: number, hasTrait: (material: Material) => boolean): number {
  const count = materials.filter((material, other) => other !== number && hasTrait(material)).length;
  return (count + 0.5) / (materials.length + 0.5);
}

export type Draws<Owner> = { [Name in keyof Owner]?: (random: Random) => number };

export const itemDraws = (guess: number, slip: number): Draws<Item> => ({
  skill: (random) => pick(SKILLS, random),
  guess: (random) => near(guess, 0.5, random),
  slip: (random) => near(slip, 0.6, random),
});

export const materialDraws = (number: number, materials: Material[]): Draws<Material> => ({
  odds: (random) => factor(1.2, random),
  spill: (random) => (random() < shareAmong(materials, number, ({ spill }) => spill > 0) ? random() ** 0.6 : 0),
  need(random) {
    if (random() > shareAmong(materials, number, ({ need }) => need !== NO_NEED)) return NO_NEED;
    if (random() < 0.4) return pick(SKILLS, random);
    // Authors mostly put what is needed first.
    const other = pick(number > 0 && random() < 0.4 ? number : materials.length, random);
    return other === number ? NO_NEED : SKILLS + other;
  },
  unready: (random) => 0.4 * random() ** 2,
});

export const SKILL_DRAWS: Draws<Suited> = { odds: (random) => factor(0.8, random) };
export const START_DRAWS: Draws<Suited> = { odds: (random) => 0.2 * factor(1, random) };

const quickness = (random: Random): number => Math.exp(1.5 * random() ** 2);
export const QUICK_DRAWS: Draws<Model["quick"]> = { start: quickness, gain: quickness };

const leaving = (random: Random): number => 1e-5 + (random() < 0.5 ? 0 : 0.06 * random() ** 2);
export const LEAVING_DRAWS: Draws<Model["leaving"]> = { slow: leaving, quick: leaving };

/** Most intake answers make no difference. How many do is learned from the others of the kind. */
export function suitDraw(owners: Suited[]): (random: Random) => number {
  const suits = owners.flatMap((owner) => owner.suits);
  const share = (1 + suits.filter((suit) => suit !== 1).length) / (6 + suits.length);
  return (random) => (random() < share ? factor(1.8, random) : 1);
}
