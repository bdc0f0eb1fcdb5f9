import type { Classroom } from "../../teaching/classroom.ts";
import { judge } from "../../teaching/judge.ts";
import { createLearner } from "../../teaching/learner.ts";
import { advance, resume } from "../../teaching/loop.ts";
import { placedTopics } from "../../teaching/placement/infer.ts";
import { type Random, shuffled } from "../../teaching/random.ts";
import type { LearnerResponse } from "../../teaching/response.ts";
import { answerTo } from "../answers.ts";
import type { SimulatedLearner } from "../world.ts";

/** How one learner was placed. The errors are shares of the course's topics. */
export interface Placing {
  questions: number;
  wronglySkipped: number;
  wronglyTaught: number;
}

export const RANDOM_LENGTHS = [5, 10, 15, 20, 25, 32, 40, 50, 65, 80, 100, 150];

function mark(
  { syllabus }: Classroom,
  pupil: SimulatedLearner,
  questions: number,
  placed: { topic: string }[],
): Placing {
  const rightly = placed.filter(({ topic }) => pupil.knows(topic)).length;
  const known = syllabus.plans.filter(({ id }) => pupil.knows(id)).length;
  const { length } = syllabus.plans;
  return { questions, wronglySkipped: (placed.length - rightly) / length, wronglyTaught: (known - rightly) / length };
}

/** Takes the check through the product's own loop. */
export function sitCheck(room: Classroom, id: string, pupil: SimulatedLearner): Placing {
  const learner = createLearner(id);
  const respond = (response: LearnerResponse): unknown =>
    advance(room, learner, judge(room.syllabus, learner.step!, response, { locale: "en", at: 0 }));
  resume(room, learner, 0);
  respond({ placement: true });
  for (;;) {
    const { move } = learner.step!;
    if (move.type === "placement-result") return mark(room, pupil, move.answered, move.placed);
    if (move.type !== "question") throw new Error(`A placement check led to a step of type ${move.type}.`);
    const { question } = room.syllabus.questions.get(move.question)!;
    respond({ answer: answerTo(question.key, pupil.answer(question, undefined)!) });
  }
}

/** The same inference and class model on questions drawn at random, after each of `RANDOM_LENGTHS`. */
export function sitAtRandom(room: Classroom, pupil: SimulatedLearner, random: Random): Placing[] {
  const situation = { room, learner: createLearner("random") };
  const answers = shuffled([...room.syllabus.questions.values()], random)
    .slice(0, RANDOM_LENGTHS.at(-1))
    .map(({ question }) => ({ question: question.id, right: pupil.answer(question, undefined)! }));
  return RANDOM_LENGTHS.map((length) => mark(room, pupil, length, placedTopics(situation, answers.slice(0, length))));
}
