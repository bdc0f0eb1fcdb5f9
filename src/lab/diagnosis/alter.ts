import { compileNetwork } from "../../inference/compile.ts";
import type { Domain, NetworkSource, Relation } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import type { Variable } from "../../inference/network.ts";
import { sum } from "../../teaching/collections.ts";

export type Link = Pick<Relation, "hypothesis" | "finding">;

export const isLink =
  (a: Link) =>
  (b: Link): boolean =>
    a.hypothesis === b.hypothesis && a.finding === b.finding;

const weightIn = (relations: Relation[], link: Link): number => relations.find(isLink(link))?.weight ?? 0;

/** A domain of its own, in which a link has another weight, or the nearest that it can have. */
export function alter(domain: Domain, link: Relation): Domain {
  const { source, hypotheses, findings } = domain;
  const column = hypotheses.findIndex(({ id }) => id === link.hypothesis);
  const row = findings.findIndex(({ id }) => id === link.finding);
  if (source.kind === "table") {
    const weights = source.weights.with(row, source.weights[row]!.with(column, link.weight));
    return { ...domain, source: { ...source, weights } };
  }
  const shift = link.weight - weightIn(expertOn(domain).relations, link);
  const variables = withArc(source, column, link.finding, findings[row]!.states[0]!.id, shift);
  return { ...domain, source: { ...source, network: { variables } } };
}

/** The hypothesis becomes a parent of the finding. Where it holds, it forces the finding present, or absent, by some chance. */
function withArc(
  { network, claims }: NetworkSource,
  hypothesis: number,
  finding: string,
  present: string,
  shift: number,
): Variable[] {
  const { variable: cause, state } = claims[hypothesis]!;
  const statesOf = (name: string): string[] => network.variables.find((variable) => variable.name === name)!.states;
  const before = compileNetwork(network).marginals({ [cause]: state })[finding]![present]!;
  const force = Math.min(0.999, shift > 0 ? shift / (1 - before) : -shift / before);
  return network.variables.map((variable) => {
    if (variable.name !== finding) return variable;
    const { states, table } = variable;
    const isNew = !variable.parents.includes(cause);
    const parents = isNew ? [cause, ...variable.parents] : variable.parents;
    const cells = isNew ? statesOf(cause).flatMap(() => table) : table;
    const stride = parents
      .slice(parents.indexOf(cause) + 1)
      .reduce((size, name) => size * statesOf(name).length, states.length);
    const forced = cells.map((cell, at) => {
      if (statesOf(cause)[Math.floor(at / stride) % statesOf(cause).length] !== state) return cell;
      const row = cells.slice(at - (at % states.length), at - (at % states.length) + states.length);
      const chance = row[states.indexOf(present)]!;
      const after = shift > 0 ? chance + force * (1 - chance) : chance * (1 - force);
      if (states[at % states.length] === present) return after;
      return (1 - after) * (chance < 1 ? cell / (sum(row) - chance) : 1 / (states.length - 1));
    });
    return { ...variable, parents, table: forced };
  });
}
