import { alterableNetwork } from "../../../inference/altered/network.ts";
import { type Alterable, MOST_SIGNS, type Scene, type Sign, type Weights } from "../../../inference/altered/scene.ts";
import { alterableTable } from "../../../inference/altered/table.ts";
import type { Case, Domain } from "../../../inference/domain.ts";
import { PLAUSIBLE_SHARE } from "../../../inference/expert.ts";
import type { AnsweredCase, CasePurpose, LinkEstimate } from "../policy.ts";

/** A domain by numbers, as both policies work on it. */
export interface Subject extends Alterable {
  domain: Domain;
  /** Of hypotheses. */
  count: number;
}

export interface Answer {
  scene: Scene;
  purpose: CasePurpose;
  ranking: number[];
}

/** In a case. Each present finding doubles the work on a table. */
export const MOST = { findings: MOST_SIGNS, present: 4 };

/** Probing does not end sooner, unless the domain has no more cases. */
export const LEAST_PROBES = 4;

const subjects = new WeakMap<Domain, Subject>();

export function subjectOf(domain: Domain): Subject {
  if (!subjects.has(domain)) {
    const { source } = domain;
    const alterable = source.kind === "table" ? alterableTable(source) : alterableNetwork(domain, source);
    subjects.set(domain, { ...alterable, domain, count: domain.hypotheses.length });
  }
  return subjects.get(domain)!;
}

const placeOf = (items: { id: string }[], id: string): number => items.findIndex((item) => item.id === id);

export function answersOf({ domain, sceneOf }: Subject, answered: AnsweredCase[]): Answer[] {
  return answered.map(({ findings, purpose, ranking }) => {
    const signs = findings.map(({ id, state }) => {
      const finding = placeOf(domain.findings, id);
      return { finding, state: placeOf(domain.findings[finding]!.states, state) };
    });
    const places = ranking.map((id) => placeOf(domain.hypotheses, id));
    return { scene: sceneOf(signs), purpose, ranking: places };
  });
}

export function linkOf({ domain, count }: Subject, ids: { hypothesis: string; finding: string }): number {
  const [finding, hypothesis] = [placeOf(domain.findings, ids.finding), placeOf(domain.hypotheses, ids.hypothesis)];
  return finding * count + hypothesis;
}

/** The nearest weight that the link can have. */
export const within = ({ lows, highs }: Subject, link: number, weight: number): number =>
  Math.max(lows[link]!, Math.min(highs[link]!, weight));

export const findingOf = ({ count }: Subject, link: number): number => Math.floor(link / count);

export const idsOf = (subject: Subject, link: number): { hypothesis: string; finding: string } => ({
  hypothesis: subject.domain.hypotheses[link % subject.count]!.id,
  finding: subject.domain.findings[findingOf(subject, link)]!.id,
});

/** In the domain's order, which gives nothing away. */
export const caseOf = ({ domain }: Subject, signs: Sign[]): Case =>
  signs
    .toSorted((a, b) => a.finding - b.finding)
    .map(({ finding, state }) => ({
      id: domain.findings[finding]!.id,
      state: domain.findings[finding]!.states[state]!.id,
    }));

export const sceneWithout = ({ sceneOf }: Subject, { signs }: Scene, finding: number): Scene =>
  sceneOf(signs.filter((sign) => sign.finding !== finding));

export const keyOf = (signs: Sign[]): string =>
  signs
    .map(({ finding, state }) => `${finding}=${state}`)
    .sort()
    .join();

export function beliefsOf({ count }: Subject, scene: Scene, weights: Weights): Float64Array {
  const beliefs = new Float64Array(count);
  scene.weigh(weights, false, beliefs);
  return beliefs;
}

/** The hypotheses that have `share` of the highest belief, best first. */
export function rankingOf(beliefs: Float64Array, share = PLAUSIBLE_SHARE): number[] {
  let highest = 0;
  for (let at = 0; at < beliefs.length; at++) if (beliefs[at]! > highest) highest = beliefs[at]!;
  const ranking: number[] = [];
  for (let at = 0; at < beliefs.length; at++) {
    if (highest === 0 || beliefs[at]! < share * highest) continue;
    let place = ranking.length;
    for (; place > 0 && beliefs[ranking[place - 1]!]! < beliefs[at]!; place--) ranking[place] = ranking[place - 1]!;
    ranking[place] = at;
  }
  return ranking;
}

/** A smaller difference in weight is no misconception. */
export const NOTABLE = 0.2;
/** A weaker link is as good as none. */
export const FAINT = 0.1;

export function faultOf(right: number, held: number): NonNullable<LinkEstimate["fault"]> {
  if (Math.abs(right) < FAINT) return "invented";
  if (held * Math.sign(right) < FAINT) return "missed";
  return Math.abs(held) > Math.abs(right) ? "overrated" : "underrated";
}
