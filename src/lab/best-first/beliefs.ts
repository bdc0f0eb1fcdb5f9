import { getOrCreate } from "../../teaching/collections.ts";
import { mean } from "../statistics.ts";
import { contextsOf, has, type Law, range } from "./law.ts";

// All that a tutor who knows the law could come to believe of a learner, as a graph.

export interface Belief {
  /** The expected score of the exam now. */
  score: number;
  options: Option[];
  /** Its number among the beliefs of its world. */
  id: number;
}

export interface Option {
  material: number;
  minutes: number;
  /** Their chances fall short of 1 by that of dropping out, which scores nothing. */
  outcomes: { feedback: number; chance: number; belief: Belief }[];
}

interface Move {
  state: number;
  /** The chance of moving there and staying on, and then of a right answer. */
  chance: number;
  right: number;
}

/** The belief at the start, for each context. A `blind` tutor sees no feedback. */
export function beliefsOf(law: Law, blind = false): Belief[] {
  let count = 0;
  return range(contextsOf(law)).map((context) => {
    const start = law.start(context);
    const prints = start.map((_, state) => Math.sin(state + 1) ** 2);
    const beliefs = new Map<number, Belief>();
    const scores = Array<number | undefined>(start.length << law.materials.length);
    const moves = Array<Move[] | undefined>(scores.length * law.materials.length);

    const scoreOf = (state: number, shown: number): number =>
      mean(range(law.questions).map((question) => law.exam({ context, state, shown }, question)));

    const movesOf = (from: number, shown: number, material: number): Move[] =>
      law.move({ context, state: from, shown }, material).map(([state, chance]) => {
        const after = { context, state, shown: shown | (1 << material) };
        return {
          state,
          chance: chance * (1 - (law.leave?.(after, material) ?? 0)),
          right: law.feedback(after, material),
        };
      });

    function outcomeOf(
      shares: number[],
      shown: number,
      material: number,
      feedback: number,
    ): Option["outcomes"][0] | undefined {
      const next = shares.map(() => 0);
      let total = 0;
      for (let from = 0; from < shares.length; from++) {
        if (shares[from] === 0) continue;
        const at = (shown * shares.length + from) * law.materials.length + material;
        moves[at] ??= movesOf(from, shown, material);
        for (const { state, chance, right } of moves[at]) {
          const weight = shares[from]! * chance * (feedback === 0 ? 1 : feedback === 1 ? right : 1 - right);
          next[state]! += weight;
          total += weight;
        }
      }
      if (total === 0) return undefined;
      return {
        feedback,
        chance: total,
        belief: beliefOf(
          next.map((weight) => weight / total),
          shown | (1 << material),
        ),
      };
    }

    function beliefOf(shares: number[], shown: number): Belief {
      // Orders that lead to the same shares, to twelve places, are solved once.
      const print = shares.reduce((total, share, state) => total + share * prints[state]!, shown);
      return getOrCreate(beliefs, Math.round(print * 1e12), () => {
        const belief: Belief = { score: 0, options: [], id: count++ };
        shares.forEach((share, state) => {
          const at = shown * shares.length + state;
          scores[at] ??= scoreOf(state, shown);
          belief.score += share * scores[at];
        });
        law.materials.forEach(({ minutes, asks }, material) => {
          if (has(shown, material)) return;
          const outcomes = (asks && !blind ? [1, -1] : [0]).map((feedback) =>
            outcomeOf(shares, shown, material, feedback),
          );
          belief.options.push({ material, minutes, outcomes: outcomes.filter((outcome) => outcome !== undefined) });
        });
        return belief;
      });
    }

    return beliefOf(start, 0);
  });
}
