import type { MasteryPolicy } from "./policy.ts";

/** The policy `random`: any task of any open topic. It is the floor that the others must beat. */
export const uniform: MasteryPolicy = {
  chooseTopic: (_situation, open, random) => open[Math.floor(random() * open.length)]!,
  advise: (_situation, _plan, tasks) =>
    tasks.map(({ id }) => ({ task: id, probability: 1 / tasks.length, reason: "chance" })),
};
