import type { Random } from "../../teaching/random.ts";
import type { SimulatedLearner, World } from "../world.ts";
import { draftCourse, TYPED } from "./draft-course.ts";

// The simulated learners of Clément, Oudeyer and Lopes (EDM 2016): six skills, and exercises alone.

/** Skill → how fast it is learned by itself (from 0), and how much faster for each other skill known. */
type Rates = Record<number, Record<number, number>>;

const chain = (...skills: number[]): Rates =>
  Object.fromEntries(skills.map((skill, index) => [skill, { [skills[index - 1] ?? 0]: 0.2 }]));

const MODELS: Rates[] = [
  chain(1, 2, 3, 4, 5, 6),
  { ...chain(3, 4, 5, 6), ...chain(1), ...chain(2), 3: { 1: 0.1, 2: 0.1 } },
  { ...chain(1, 2, 4, 6), ...chain(3, 5) },
  chain(1, 2, 3, 5, 4, 6),
  chain(1, 2, 4, 3, 5, 6),
];
const SKILLS = [1, 2, 3, 4, 5, 6];
const NOISE = 0.1;

/** The tutor is told only the order 1 to 6. An exercise takes a minute, and a learner stays for `steps` of them. */
export function kidlearnWorld(models: number[], perturbed: boolean, steps = 100): World {
  const tasks = Array.from({ length: steps }, () => ({
    kind: "exercise",
    format: "text" as const,
    minutes: 1,
    asks: true,
  }));
  const topics = SKILLS.map((skill) => ({ id: `${skill}`, requires: [], tasks, checks: 0 }));
  return {
    course: draftCourse(topics, TYPED),
    atOnce: 1,
    mostMinutes: steps,
    enrol: (random) => createChild(MODELS[models[Math.floor(random() * models.length)]!]!, perturbed, random),
  };
}

function createChild(model: Rates, perturbed: boolean, random: Random): SimulatedLearner {
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const perturb = (value: number, mayRise: boolean): number => {
    if (!perturbed) return value;
    const shift = 0.05 + Math.sqrt(0.005) * normal();
    return Math.max(0, value - (shift < 0 && !mayRise ? 0.01 : shift));
  };
  const skills = new Map(
    SKILLS.map((skill) => {
      const sources = Object.entries(model[skill]!).map(([from, rate]) => ({
        from,
        rate: perturb(rate, from !== "0"),
      }));
      return [`${skill}`, { sources, guess: perturb(NOISE, false), slip: perturb(NOISE, false) }];
    }),
  );
  const known = new Set(["0"]);
  return {
    intake: {},
    choose: (_options, suggested) => suggested,
    study() {},
    // Here the learning comes before the answer, and there are no second tries.
    answer({ topic }) {
      const { sources, guess, slip } = skills.get(topic)!;
      if (random() < sources.reduce((sum, { from, rate }) => sum + (known.has(from) ? rate : 0), 0)) known.add(topic);
      return random() < (known.has(topic) ? 1 - slip : guess) || undefined;
    },
    spend: () => true,
    knows: (topic) => known.has(topic),
    worth: () => 1,
    needs: (topic) => skills.get(topic)!.sources.flatMap(({ from }) => (from === "0" ? [] : [from])),
  };
}
