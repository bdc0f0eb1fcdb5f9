import type { Course } from "../../src/course/course.ts";
import type { LearnerResponse, Progress, Step } from "../../src/server/api.ts";
import type { Random } from "../../src/teaching/random.ts";
import { guesser } from "./diagnosis.ts";
import { responder } from "./lessons.ts";

export const pickFrom = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)]!;

/** Mostly follows the tutor, and now and then does anything else that the step allows. */
export function wander(course: Course, step: Step, { topics }: Progress, random: Random): LearnerResponse {
  if (step.type === "intake") return { answers: {} };
  if (step.invitations?.placement?.suggested && random() < 0.7) return { placement: true };
  const isOver = step.type === "done" && step.reason === "complete";
  if (!isOver && random() > 0.15) {
    if (step.type === "case") return { ranking: guesser(random)(step) };
    return responder(course, () => pickFrom(["right", "right", "right", "wrong", "skip"], random))(step);
  }
  const topic = pickFrom(
    topics.filter(({ status }) => status !== "locked"),
    random,
  ).id;
  const unusual: LearnerResponse[] = [
    "exam" in step ? { goto: 1 } : { topic },
    ...step.can.map((request) => ({ [request]: true })),
  ];
  if (step.type === "offer") unusual.push({ task: pickFrom(step.options, random).task });
  if (step.type === "question" && step.question.hints.at(-1)?.ask) unusual.push({ hintAnswer: "1" });
  return pickFrom(unusual, random);
}
