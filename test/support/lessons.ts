import { questionsOf } from "./courses.ts";
import { rightAnswer, wrongAnswer } from "./typing.ts";

/** Follows the tutor's suggestions. `behave(step)` says "right", "wrong" or "skip" at each question. */
export function responder(course, behave) {
  const questions = questionsOf(course);
  return (step) => {
    if (step.type === "intake") return { answers: {} };
    if (step.type === "offer") return { task: step.suggested };
    if (step.type !== "question") return {};
    const manner = behave(step);
    if (manner === "skip") return { skip: true };
    return { answer: (manner === "right" ? rightAnswer : wrongAnswer)(questions.get(step.question.id).key) };
  };
}

/** Returns every step, the ending last. */
export function takeLesson(lesson, respond, limit = 5000) {
  const steps = [lesson.step];
  while (lesson.step.type !== "done") {
    if (steps.length > limit) throw new Error(`No ending within ${limit} steps`);
    steps.push(lesson.respond(respond(lesson.step)).next);
  }
  return steps;
}
