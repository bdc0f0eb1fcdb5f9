import type { Random } from "../../../random.ts";
import type { ExamPlan } from "../../policy.ts";
import { type ExamMemory, usualErrors } from "./memory.ts";
import { type Model, SKILLS, type Suited, trace, type Visit } from "./model.ts";
import {
  type Draws,
  itemDraws,
  LEAVING_DRAWS,
  materialDraws,
  QUICK_DRAWS,
  SKILL_DRAWS,
  START_DRAWS,
  suitDraw,
} from "./prior.ts";

// Metropolis–Hastings. A proposal draws a number or two afresh from the prior, so the likelihood alone decides.

/** Roughly, the steps and answers traced for each sitting. It is fixed, so a small class gets the many proposals that it needs. */
const WORK = 90_000;
const SAMPLES = 12;
/** A proposal whose log likelihood falls this far behind, part of the way through, is all but sure to fail. */
const HOPELESS = -10;

/** Some numbers of one part of the model, and the visits that they bear on. */
interface Block {
  owner: object;
  draws: [name: string | number, draw: (random: Random) => number][];
  touches(visit: Visit): boolean;
}

const always = (): boolean => true;

/** A block that is listed several times is proposed that much more often. */
function blocksOf({ model, materials, questions, answers }: ExamMemory, plan: ExamPlan, random: Random): Block[] {
  const block = <Owner extends object>(
    owner: Owner,
    draws: Draws<Owner>,
    touches: Block["touches"] = always,
  ): Block => ({
    owner,
    draws: Object.entries(draws) as Block["draws"],
    touches,
  });
  // With many intake answers, a few take their turn each time.
  const first = Math.floor(random() * answers.length);
  const turn = answers.slice(0, 6).map((_, at) => (first + at) % answers.length);
  const suitBlocks = (owners: Suited[], touches: (visit: Visit, number: number) => boolean = always): Block[] => {
    const draw = suitDraw(owners);
    return owners.flatMap(({ suits }, number) =>
      turn.map(
        (answer): Block => ({
          owner: suits,
          draws: [[answer, draw]],
          touches: (visit) => visit.answers.includes(answer) && touches(visit, number),
        }),
      ),
    );
  };
  const shows = (visit: Visit, number: number): boolean => visit.shown.includes(number);
  const materialBlocks = model.materials.flatMap((material, number) => {
    const question = plan.materials.find(({ id }) => id === materials[number])?.questions[0];
    const { guess, slip } = usualErrors(plan, question);
    const { skill, ...errors } = itemDraws(guess, slip);
    const touches = (visit: Visit): boolean => shows(visit, number);
    const effect = block(material, { skill, ...materialDraws(number, model.materials) }, touches);
    return [...Array<Block>(8).fill(effect), ...(question ? [block(material, errors, touches)] : [])];
  });
  const questionBlocks = model.questions.flatMap((item, number) => {
    const { guess, slip } = usualErrors(
      plan,
      plan.pool.find(({ id }) => id === questions[number]),
    );
    return Array<Block>(2).fill(block(item, itemDraws(guess, slip), ({ asked }) => asked.includes(number)));
  });
  return [
    ...materialBlocks,
    ...questionBlocks,
    ...model.skills.map((skill) => block(skill, SKILL_DRAWS)),
    block(model.start, START_DRAWS),
    ...Array<Block>(4).fill(block(model.quick, QUICK_DRAWS)),
    ...Array<Block>(4).fill(block(model.leaving, LEAVING_DRAWS)),
    ...suitBlocks(model.materials, shows),
    ...suitBlocks(model.skills),
    ...suitBlocks([model.start]),
  ];
}

function copyOf({ materials, questions, skills, start, quick, leaving }: Model): Model {
  const suited = ({ odds, suits }: Suited): Suited => ({ odds, suits: [...suits] });
  return {
    materials: materials.map((material) => ({ ...material, suits: [...material.suits] })),
    questions: questions.map((item) => ({ ...item })),
    skills: skills.map(suited),
    start: suited(start),
    quick: { ...quick },
    leaving: { ...leaving },
  };
}

/** Runs the chain on, and keeps some of its states. */
export function learn(memory: ExamMemory, plan: ExamPlan, random: Random): void {
  const { model, visits, samples } = memory;
  const known = Array<number>(SKILLS).fill(0.5);
  const likelihood = (visit: Visit): number => trace(model, visit, 0, known) + trace(model, visit, 1, known) + 1e-300;
  const blocks = blocksOf(memory, plan, random);
  const any = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  let current = visits.map(likelihood);

  /** Returns the work done. */
  function propose({ owner, draws, touches }: Block): number {
    const numbers = owner as Record<string, number>;
    const changed = random() < 0.7 ? [any(draws)] : [any(draws), any(draws)];
    const before = changed.map(([name]) => numbers[name]!);
    for (const [name, draw] of changed) numbers[name] = draw(random);
    if (changed.every(([name], at) => numbers[name] === before[at])) return 15;
    const proposed = current.slice();
    let [work, logRatio] = [30, 0];
    for (let at = visits.length - 1; at >= 0 && logRatio > HOPELESS; at--) {
      if (!touches(visits[at]!)) continue;
      proposed[at] = likelihood(visits[at]!);
      logRatio += Math.log(proposed[at]! / current[at]!);
      work += SKILLS + visits[at]!.shown.length + visits[at]!.asked.length;
    }
    if (Math.log(random()) < logRatio) current = proposed;
    else for (const [at, [name]] of changed.entries()) numbers[name] = before[at]!;
    return work;
  }

  do {
    for (let work = 0; work < WORK; ) work += propose(any(blocks));
    if (samples.push(copyOf(model)) > SAMPLES) samples.shift();
  } while (samples.length < SAMPLES);
}
