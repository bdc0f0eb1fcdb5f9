import { getOrCreate } from "../../../collections.ts";
import type { LinkEstimate } from "../../policy.ts";
import { type Answer, faultOf, findingOf, idsOf, NOTABLE, type Subject } from "../subject.ts";
import type { Change, Particle } from "./chain.ts";
import { showsCorrected } from "./correction.ts";
import { showingOf } from "./posterior.ts";

/** The confidence at which a fault is named, and at which it counts as corrected. */
const SURE = 0.8;

/** A weight moves from the domain's only as far as this share of the posterior bears out. */
const BORNE_OUT = 0.65;

function nearest(right: number, sorted: Float64Array): number {
  const cut = Math.floor((1 - BORNE_OUT) * sorted.length);
  return Math.max(sorted[cut]!, Math.min(sorted.at(-1 - cut)!, right));
}

/** A link is judged as of the last answer that showed it. */
export function estimatesOf(subject: Subject, particles: Particle[], answers: Answer[]): Map<number, LinkEstimate> {
  const byLink = new Map<number, Change[]>();
  for (const { changes } of particles)
    for (const change of changes) getOrCreate(byLink, change.link, () => []).push(change);
  const showing = showingOf(subject, answers);
  const estimates = new Map<number, LinkEstimate>();
  for (const [link, changes] of [...byLink].sort(([a], [b]) => a - b)) {
    const last = showing[findingOf(subject, link)]!.at(-1);
    if (last === undefined) continue;
    const right = subject.weights[link]!;
    const weightOf = (some: Change[]): number =>
      nearest(right, Float64Array.from(particles, (_, at) => some[at]?.weight ?? right).sort());
    const initial = weightOf(changes);
    const wrong = changes.filter(({ weight }) => Math.abs(weight - right) >= NOTABLE);
    const confidence = wrong.length / particles.length;
    if (confidence < 0.25 && initial === right) continue;
    const lasts = ({ until }: Change): boolean => until > last;
    const estimate: LinkEstimate = {
      ...idsOf(subject, link),
      initial,
      weight: weightOf(changes.filter(lasts)),
      confidence,
    };
    if (confidence >= SURE && Math.abs(initial - right) >= NOTABLE) {
      estimate.fault = faultOf(right, initial);
      const likely = wrong.filter(lasts).length <= (1 - SURE) * wrong.length;
      if (likely && showsCorrected(subject, particles, answers, { link, weight: initial })) estimate.corrected = true;
      else estimate.weight = initial;
    }
    estimates.set(link, estimate);
  }
  return estimates;
}
