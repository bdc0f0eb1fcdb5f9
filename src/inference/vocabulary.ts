import { TutorError } from "../error.ts";
import type { Evidence, ExplanationQuery, Marginals, Variable } from "./network.ts";

export const UNOBSERVED = -1;
const MAX_EXPLANATIONS = 10_000;

/** Turns a caller's names into positions, and back. */
export class Vocabulary {
  readonly #variables: Pick<Variable, "name" | "states">[];
  readonly #positions: Map<string, number>;
  // Answers are copies of these, which is fast, and safe for a name such as `__proto__`.
  readonly #blankStates: Record<string, number>[];
  readonly #blankMarginals: Marginals;

  constructor(variables: Pick<Variable, "name" | "states">[]) {
    this.#variables = variables;
    this.#positions = new Map(variables.map(({ name }, at) => [name, at]));
    this.#blankStates = variables.map(({ states }) => Object.fromEntries(states.map((state) => [state, Number.NaN])));
    this.#blankMarginals = Object.fromEntries(variables.map(({ name }) => [name, {}]));
  }

  positionOf(name: string): number {
    const position = this.#positions.get(name);
    if (position === undefined) throw new TutorError("invalid", `The network has no variable "${name}".`);
    return position;
  }

  /** Each variable's state, or UNOBSERVED. */
  observe(evidence: Evidence): Int32Array {
    const observed = new Int32Array(this.#variables.length).fill(UNOBSERVED);
    for (const [name, state] of Object.entries(evidence)) {
      const position = this.positionOf(name);
      const { states } = this.#variables[position]!;
      observed[position] = states.indexOf(state);
      if (observed[position] === UNOBSERVED)
        throw new TutorError("invalid", `"${name}" has no state "${state}". Use one of: ${states.join(", ")}.`);
    }
    return observed;
  }

  targetsOf({ over, count }: ExplanationQuery): number[] {
    if (!Number.isInteger(count) || count < 1 || count > MAX_EXPLANATIONS)
      throw new TutorError("invalid", `"count" must be a whole number from 1 to ${MAX_EXPLANATIONS}.`);
    if (!Array.isArray(over) || over.length === 0)
      throw new TutorError("invalid", '"over" must list the variables to explain the evidence by.');
    return [...new Set(over)].map((name) => this.positionOf(name));
  }

  /** `states` is by variable. */
  nameStates(targets: number[], states: ArrayLike<number>): Record<string, string> {
    return Object.fromEntries(
      targets.map((at) => [this.#variables[at]!.name, this.#variables[at]!.states[states[at]!]!]),
    );
  }

  nameMarginals(chancesOf: (variable: number) => ArrayLike<number>): Marginals {
    const marginals = { ...this.#blankMarginals };
    this.#variables.forEach(({ name, states }, at) => {
      const chances = chancesOf(at);
      const named = { ...this.#blankStates[at] };
      for (let state = 0; state < states.length; state++) named[states[state]!] = chances[state]!;
      marginals[name] = named;
    });
    return marginals;
  }
}
