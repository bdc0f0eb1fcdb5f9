import { variantOf, varies } from "../course/variants/variant.ts";
import type { Move } from "./events.ts";
import { seededRandom } from "./random.ts";
import type { PlacedQuestion, Syllabus } from "./syllabus.ts";

export const seedFrom = (name: string): number => Math.floor(seededRandom(`variant ${name}`)() * 2 ** 31);

/** Gives a seed to a step that shows a fresh variant. A retry, a hint and an exercise's next part bring theirs along. */
export function seeded(syllabus: Syllabus, move: Move, name: string): Move {
  if ((move.type !== "question" && move.type !== "page") || move.seed !== undefined) return move;
  const questions =
    move.type === "page" ? syllabus.tasks.get(move.task)!.questions : [syllabus.questions.get(move.question)!.question];
  return varies({ questions }) ? { ...move, seed: seedFrom(name) } : move;
}

/** The seed of a question in a step: the step's own, or the one on its exam paper. */
export function seedIn(move: Move, question: string): number | undefined {
  if (move.type === "exam-question") return move.paper.find((item) => item.question === question)?.seed;
  return move.type === "question" ? move.seed : undefined;
}

export function placedVariant(placed: PlacedQuestion, seed: number | undefined): PlacedQuestion {
  const { question, index, language } = placed;
  if (!question.variables) return placed;
  const exercise = placed.exercise && variantOf(placed.exercise, seed, language);
  const variant = (exercise ?? variantOf({ questions: [question] }, seed, language)).questions[index]!;
  return {
    ...placed,
    question: variant,
    exercise,
    prompt: exercise ? `${exercise.text}\n\n${variant.text}` : variant.text,
  };
}

/** A question as this step showed it. */
export const shownIn = (syllabus: Syllabus, move: Move, question: string): PlacedQuestion =>
  placedVariant(syllabus.questions.get(question)!, seedIn(move, question));

/** Whether an answer means the same from every learner. An option does in every variant, but a typed number does not. */
export const sharesAnswers = ({ question }: PlacedQuestion): boolean =>
  !question.variables || question.key.type === "choice";
