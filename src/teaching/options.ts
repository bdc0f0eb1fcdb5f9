import type { Task } from "../course/course.ts";
import type { OfferOption } from "./events.ts";

/** An offer that no policy has a say in. */
export const inAuthorsOrder = (tasks: Task[]): OfferOption[] =>
  tasks.map(({ id }, index) => ({
    task: id,
    probability: Number(index === 0),
    reason: index === 0 ? "next-in-order" : "not-yet-seen",
  }));

/** What is left of a policy's options, summing to 1 again. None, if it would never have suggested any of them. */
export function rescaled(options: OfferOption[]): OfferOption[] {
  const total = options.reduce((sum, { probability }) => sum + probability, 0);
  return total > 0 ? options.map((option) => ({ ...option, probability: option.probability / total })) : [];
}
