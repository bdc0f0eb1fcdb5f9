import { between } from "../../teaching/random.ts";
import { type LawMaker, range, shownOf, table } from "./law.ts";

/** The paper's assumption: only the context, the position, and the last material and feedback matter. */
export const memoryless =
  (contexts: number): LawMaker =>
  (random) => {
    const count = 3;
    const eases = table(contexts, count, () => between(random, 0.25, 0.75));
    const adds = table(contexts, count, () => between(random, 0, 0.25));
    // State 0 is the start; then it is 1 + 2 × the last material + whether it was answered rightly.
    const wasRight = (state: number): boolean => state > 0 && state % 2 === 0;
    return {
      materials: range(count).map(() => ({ minutes: 4, asks: true })),
      questions: 4,
      intake: [contexts],
      start: () => range(1 + 2 * count).map((state) => Number(state === 0)),
      move({ context, state }, material) {
        const chance = eases[context]![material]! + (wasRight(state) ? 0.15 : 0);
        return [
          [2 + 2 * material, chance],
          [1 + 2 * material, 1 - chance],
        ];
      },
      feedback: ({ state }) => Number(wasRight(state)),
      exam({ context, state, shown }) {
        if (state === 0) return 0.1;
        return 0.1 + 0.04 * shownOf(shown).length + adds[context]![(state - 1) >> 1]! + (wasRight(state) ? 0.45 : 0);
      },
    };
  };
