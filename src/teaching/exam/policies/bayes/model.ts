// One guess at how an exam is taught. There are a few hidden skills, each known or not. A question asks for one of
// them. A material teaches one, may spill over to the rest, and may need a skill or another material first. Learners
// are quick or slow. Rates are held as odds, so that the effects of intake answers multiply.

export const SKILLS = 5;
export const PACES = [0, 1] as const;
export const NO_NEED = -1;

export interface Item {
  skill: number;
  guess: number;
  slip: number;
}

export interface Suited {
  odds: number;
  /** A factor on the odds for each intake answer. */
  suits: number[];
}

/** Its odds are those of teaching its skill to a learner who is ready. */
export interface Material extends Item, Suited {
  /** The share of its effect that the other skills get. */
  spill: number;
  /** A skill, or `SKILLS` + a material's number. */
  need: number;
  /** The share of its effect that is left when the need is unmet. */
  unready: number;
}

/** Content and intake answers go by their numbers in the memory's lists. */
export interface Model {
  materials: Material[];
  questions: Item[];
  /** The odds of knowing each skill at the start, times those of `start`. */
  skills: Suited[];
  start: Suited;
  /** Quick learners' odds are multiplied by these, and slow learners' divided. */
  quick: { start: number; gain: number };
  /** The chance of dropping out in a minute. */
  leaving: { slow: number; quick: number };
}

/** One learner's way, with nothing that says whose it was. */
export interface Visit {
  answers: number[];
  shown: number[];
  feedback: number[];
  minutes: number[];
  asked: number[];
  right: boolean[];
  end: "open" | "absent" | "sat";
}

/** For content that is newer than the model: hopeful, so that it gets tried. */
const UNTRIED: Material = {
  skill: 0,
  guess: 0.25,
  slip: 0.1,
  odds: 1,
  suits: [],
  spill: 0.6,
  need: NO_NEED,
  unready: 1,
};
export const materialOf = (model: Model, number: number): Material => model.materials[number] ?? UNTRIED;
export const questionOf = (model: Model, number: number): Item => model.questions[number] ?? UNTRIED;

function oddsFor({ odds, suits }: Suited, answers: number[]): number {
  for (let at = 0; at < answers.length; at++) odds *= suits[answers[at]!] ?? 1;
  return odds;
}

const chance = (odds: number, factor: number, pace: number): number =>
  pace ? (odds * factor) / (1 + odds * factor) : odds / (factor + odds);

export const gainOf = (model: Model, material: Material, answers: number[], pace: number): number =>
  chance(oddsFor(material, answers), model.quick.gain, pace);

export const stayOf = ({ leaving }: Model, minutes: number, pace: number): number =>
  1 / (1 + minutes * (pace ? leaving.quick : leaving.slow));

/** Moves the chances of knowing each skill, which stand in `known` from `at`, on by a material. */
export function study(known: number[], at: number, material: Material, gain: number, needShown: boolean): void {
  const { need, unready, spill, skill } = material;
  const ready = need === NO_NEED || needShown ? 1 : need < SKILLS ? known[at + need]! : 0;
  const effect = gain * (unready + (1 - unready) * ready);
  for (let k = spill ? 0 : skill; k < (spill ? SKILLS : skill + 1); k++) {
    known[at + k]! += (1 - known[at + k]!) * effect * (k === skill ? 1 : spill);
  }
}

/** Bayes' rule on an answer. Returns how likely it was. */
function observe(known: number[], { skill, guess, slip }: Item, right: boolean): number {
  const knowing = known[skill]! * (right ? 1 - slip : slip);
  const likely = knowing + (1 - known[skill]!) * (right ? guess : 1 - guess);
  known[skill] = knowing / likely;
  return likely;
}

/** How likely the visit is for a learner of this pace. Leaves in `known` what they then know. */
export function trace(model: Model, visit: Visit, pace: number, known: number[]): number {
  const { answers, shown, feedback, asked } = visit;
  const start = oddsFor(model.start, answers);
  for (let k = 0; k < SKILLS; k++)
    known[k] = chance(start * oddsFor(model.skills[k]!, answers), model.quick.start, pace);
  let likely = 1;
  for (let t = 0; t < shown.length; t++) {
    const material = materialOf(model, shown[t]!);
    const needShown = material.need >= SKILLS && shown.lastIndexOf(material.need - SKILLS, t) >= 0;
    study(known, 0, material, gainOf(model, material, answers, pace), needShown);
    if (feedback[t] !== 0) likely *= observe(known, material, feedback[t] === 1);
    const stay = stayOf(model, visit.minutes[t]!, pace);
    if (t < shown.length - 1 || visit.end === "sat") likely *= stay;
    else if (visit.end === "absent") likely *= 1 - stay;
  }
  for (let at = 0; at < asked.length; at++) likely *= observe(known, model.questions[asked[at]!]!, visit.right[at]!);
  return likely;
}
