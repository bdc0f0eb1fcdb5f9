import { sum } from "../../teaching/collections.ts";
import { logistic } from "../../teaching/model/weights.ts";
import { between, type Random, shuffled } from "../../teaching/random.ts";
import { choicesOf, has, type Law, type LawMaker, range, shownOf, table } from "./law.ts";

// Each seed draws another world of a kind. The author's order says nothing, and no limit hints at what is needed.

const MATERIALS = 7;
const QUESTIONS = 8;

/** Five exercises and two pages, of 2 to 6 minutes. */
const outline = (random: Random): Pick<Law, "materials" | "questions"> => ({
  materials: shuffled(range(MATERIALS), random).map((place) => ({
    minutes: 2 + Math.floor(5 * random()),
    asks: place < 5,
  })),
  questions: QUESTIONS,
});

/** Turns the chance of knowing into that of a right answer. */
function noise(random: Random): (knows: number | boolean) => number {
  const [guess, slip] = [between(random, 0.05, 0.3), between(random, 0.03, 0.15)];
  return (knows) => guess + (1 - guess - slip) * Number(knows);
}

/** Every material closes part of what is left of every gap, faster for abler learners. There are no skills. */
const diminishing: LawMaker = (random) => {
  const strength = range(MATERIALS).map(() => 0.05 + 0.9 * random() ** 2);
  const closes = table(QUESTIONS, MATERIALS, (_, material) => strength[material]! * between(random, 0.3, 1.7));
  const pace = [between(random, 0.4, 0.7), 1, between(random, 1.4, 2.2)];
  const right = noise(random);
  const chance = (rates: number[], state: number, shown: number): number =>
    right(1 - 0.9 * Math.exp(-pace[state]! * sum(shownOf(shown).map((material) => rates[material]!))));
  return {
    ...outline(random),
    intake: [2],
    start: () => [0.3, 0.4, 0.3],
    move: ({ state }) => [[state, 1]],
    feedback: ({ state, shown }) => chance(strength, state, shown),
    exam: ({ state, shown }, question) => chance(closes[question]!, state, shown),
  };
};

/** A chain of three and a chain of two, whose first links the exam never asks for; and two materials of no use. */
const chains: LawMaker = (random) => {
  const [a, b, c, d, e] = shuffled(range(MATERIALS), random) as [number, number, number, number, number];
  const needs = new Map([
    [b, a],
    [c, b],
    [e, d],
  ]);
  const takes = range(MATERIALS).map(() => between(random, 0.75, 0.97));
  const asked = shuffled([b, c, c, c, e, e, e, random() < 0.5 ? b : c], random);
  const right = noise(random);
  return {
    ...outline(random),
    intake: [2],
    start: () => range(2 ** MATERIALS).map((state) => Number(state === 0)),
    move({ state }, material) {
      const chance = needs.has(material) && !has(state, needs.get(material)!) ? 0.05 : takes[material]!;
      return [
        [state | (1 << material), chance],
        [state, 1 - chance],
      ];
    },
    feedback: ({ state }, material) => right(has(state, material)),
    exam: ({ state }, question) => right(has(state, asked[question]!)),
  };
};

/** Three ideas, each explained in two or three ways. The intake may tell which way works, and what is known already. */
const ideas =
  (intake: number[], matters: boolean): LawMaker =>
  (random) => {
    const ideaOf = shuffled(range(MATERIALS), random).map((place) => place % 3);
    const asked = shuffled(range(QUESTIONS), random).map((place) => place % 3);
    const works = table(intake[0]!, MATERIALS, () => between(random, 0.05, 0.95));
    const knows = table(intake.at(-1)!, 3, () => 0.8 * random() ** 3);
    const choice = (context: number, at: number): number => (matters ? choicesOf(intake, context).at(at)! : 0);
    const right = noise(random);
    return {
      ...outline(random),
      intake,
      start: (context) =>
        range(8).map((state) =>
          knows[choice(context, -1)]!.reduce((all, one, idea) => all * (has(state, idea) ? one : 1 - one), 1),
        ),
      move({ context, state }, material) {
        const chance = works[choice(context, 0)]![material]!;
        return [
          [state | (1 << ideaOf[material]!), chance],
          [state, 1 - chance],
        ];
      },
      feedback: ({ state }, material) => right(has(state, ideaOf[material]!)),
      exam: ({ state }, question) => right(has(state, asked[question]!)),
    };
  };

/** Weak learners leave as the minutes pass, so those who finish a long path score well. Exams come late. */
const dropOuts: LawMaker = (random) => {
  const law = diminishing(random);
  const hazard = [between(random, 0.03, 0.06), between(random, 0.005, 0.02), 0];
  return { ...law, lateBy: 20, leave: ({ state }, material) => hazard[state]! * law.materials[material]!.minutes };
};

/** Item response theory: materials add to ability on overlapping questions, and one of them confuses. */
const abilities: LawMaker = (random) => {
  const confusing = Math.floor(random() * MATERIALS);
  const reach = range(MATERIALS).map(() => between(random, 0.2, 0.8));
  const adds = table(QUESTIONS, MATERIALS, (_, material) =>
    material === confusing ? -between(random, 0, 0.8) : random() < reach[material]! ? between(random, 0.6, 2.2) : 0,
  );
  const hardness = range(QUESTIONS).map(() => between(random, 0.5, 2.5));
  const like = range(MATERIALS).map(() => Math.floor(random() * QUESTIONS));
  const step = between(random, 0.4, 0.9);
  const exam: Law["exam"] = ({ state, shown }, question) =>
    logistic(
      step * (state - 2) - hardness[question]! + sum(shownOf(shown).map((material) => adds[question]![material]!)),
    );
  return {
    ...outline(random),
    intake: [3],
    start: (context) => range(5).map((state) => [0.25, 0.5, 0.25][state - context] ?? 0),
    move: ({ state }) => [[state, 1]],
    feedback: (after, material) => exam(after, like[material]!),
    exam,
  };
};

/** One ladder of five rungs. A material lifts those who stand near its own rung, and the intake hints at the start. */
const ladder: LawMaker = (random) => {
  const rungOf = shuffled(range(MATERIALS), random).map((place) => place % 4);
  const lifts = range(MATERIALS).map(() => between(random, 0.4, 0.95));
  const asked = shuffled(range(QUESTIONS), random).map((place) => place % 4);
  const right = noise(random);
  return {
    ...outline(random),
    intake: [2, 2],
    start: (context) => (context % 2 ? [0.1, 0.3, 0.5, 0.1, 0] : [0.7, 0.2, 0.1, 0, 0]),
    move({ state }, material) {
      const above = rungOf[material]! - state;
      const chance = above < 0 ? 0 : lifts[material]! * 0.25 ** above;
      return [
        [Math.min(4, state + 1), chance],
        [state, 1 - chance],
      ];
    },
    feedback: ({ state }, material) => right(state > rungOf[material]!),
    exam: ({ state }, question) => right(state > asked[question]!),
  };
};

export const KINDS: { title: string; make: LawMaker }[] = [
  { title: "Diminishing returns", make: diminishing },
  { title: "Materials that need each other", make: chains },
  { title: "Contexts that matter", make: ideas([3, 2], true) },
  { title: "Contexts that do not", make: ideas([3, 2], false) },
  { title: "Drop-outs and late exams", make: dropOuts },
  { title: "Abilities, and a material that confuses", make: abilities },
  { title: "A ladder of levels", make: ladder },
];
