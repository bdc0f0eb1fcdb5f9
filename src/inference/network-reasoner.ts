import { drawPosition, evidenceOf } from "./cases.ts";
import { compileNetwork } from "./compile.ts";
import type { Domain, NetworkSource, Reasoner, Relation } from "./domain.ts";
import type { Marginals, NetworkData, Variable } from "./network.ts";

export function networkReasoner(domain: Domain, source: NetworkSource): Reasoner {
  const { hypotheses, findings } = domain;
  const { claims } = source;
  const { variables } = source.network;
  const network = compileNetwork(source.network);
  const positions = new Map(variables.map(({ name }, at) => [name, at]));
  const places = claims.map(({ variable, state }) => {
    const at = positions.get(variable)!;
    return { at, state: variables[at]!.states.indexOf(state) };
  });

  const verdicts = verdictsOn(source);
  const deciders = claims.map(
    ({ variable }) => verdicts.find(({ parents }) => parents[0] === variable)?.name ?? variable,
  );
  const over = [...new Set(deciders)];
  const explainer = compileNetwork({ variables: [...variables, ...verdicts] });
  explainer.prepare(over);

  return {
    relations: relationsIn(domain, source, network.marginals()),
    posterior(given) {
      const chances = network.chances(evidenceOf(given));
      return places.map(({ at, state }) => chances[at]![state]!);
    },
    explanations: (given, count) =>
      explainer.explanations(evidenceOf(given), { over, count }).map(({ states, probability }) => ({
        hypotheses: hypotheses.filter((_, at) => states[deciders[at]!] === claims[at]!.state).map(({ id }) => id),
        probability,
      })),
    sample(random) {
      const drawn: number[] = [];
      for (const { states, parents, table } of variables) {
        const row = parents
          .map((parent) => positions.get(parent)!)
          .reduce((index, at) => index * variables[at]!.states.length + drawn[at]!, 0);
        drawn.push(drawPosition(table.slice(row * states.length, (row + 1) * states.length), random()));
      }
      const stateOf = (at: number): string => variables[at]!.states[drawn[at]!]!;
      return {
        hypotheses: hypotheses
          .filter((_, index) => drawn[places[index]!.at] === places[index]!.state)
          .map(({ id }) => id),
        findings: findings.map(({ id }) => ({ id, state: stateOf(positions.get(id)!) })),
      };
    },
  };
}

/** Copies the hypothesis variables that have several unclaimed states, lumping those, so no explanation comes twice. */
function verdictsOn({ network, claims }: NetworkSource): Variable[] {
  return network.variables.flatMap(({ name, states }) => {
    const claimed = claims.filter(({ variable }) => variable === name).map(({ state }) => state);
    if (claimed.length === 0 || claimed.length >= states.length - 1) return [];
    const lumped = [...claimed, ""];
    const table = states.flatMap((state) =>
      lumped.map((lump) => Number(lump === (claimed.includes(state) ? state : ""))),
    );
    return [{ name: `${name} (lumped)`, states: lumped, parents: [name], table }];
  });
}

/** do(not h) sets the variable to one of its other states, in proportion to their priors. */
function relationsIn(
  { hypotheses, findings }: Domain,
  { network, claims }: NetworkSource,
  priors: Marginals,
): Relation[] {
  const names = new Set(claims.map(({ variable }) => variable));
  const effects = new Map([...names].map((name) => [name, effectsOf(name, network)]));
  return claims.flatMap(({ variable, state }, at) => {
    const outcomes = effects.get(variable)!;
    const reached = descendantsOf(variable, network);
    // The floor shares them out evenly where the hypothesis is certain.
    const others = Object.entries(priors[variable]!)
      .filter(([other]) => other !== state)
      .map(([other, prior]) => ({ other, share: Math.max(prior, 1e-100) }));
    const total = others.reduce((sum, { share }) => sum + share, 0);
    return findings
      .filter(({ id }) => reached.has(id))
      .map(({ id, states }) => {
        const present = (set: string): number => outcomes.get(set)![id]![states[0]!.id]!;
        const otherwise = others.reduce((sum, { other, share }) => sum + (share / total) * present(other), 0);
        return { hypothesis: hypotheses[at]!.id, finding: id, weight: present(state) - otherwise };
      });
  });
}

/** By state: the marginals once the variable is cut off from its parents and set to it. */
function effectsOf(name: string, { variables }: NetworkData): Map<string, Marginals> {
  const at = variables.findIndex((variable) => variable.name === name);
  const { states } = variables[at]!;
  const cut = compileNetwork({
    variables: variables.with(at, { name, states, parents: [], table: states.map(() => 1 / states.length) }),
  });
  return new Map(states.map((state) => [state, cut.marginals({ [name]: state })]));
}

export function descendantsOf(ancestor: string, { variables }: NetworkData): Set<string> {
  const reached = new Set<string>();
  for (const { name, parents } of variables)
    if (parents.some((parent) => parent === ancestor || reached.has(parent))) reached.add(name);
  return reached;
}
