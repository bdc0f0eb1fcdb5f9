import type { Case, Domain, Relation } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import { type Random, shuffled } from "../../teaching/random.ts";
import { between } from "../best-first/law.ts";
import { alter, isLink } from "./alter.ts";

// A learner answers by exact inference on their own altered domain, and shares nothing else with a policy.

export interface Kind {
  title: string;
  errors(domain: Domain, random: Random): Relation[];
  /** The chance of an answer at random. */
  slips?: number;
  singly?: true;
  /** They name at most this many hypotheses. */
  most?: number;
  /** The chance that feedback on a wrong answer puts right a wrong link that the case shows. */
  learns?: number;
}

const STRONG = 0.7;

/** Four links that the domain has, and in a table one that it has not, each with a weight drawn afresh. */
function few(domain: Domain, random: Random): Relation[] {
  const { relations } = expertOn(domain);
  const real = shuffled(
    relations.filter(({ weight }) => Math.abs(weight) > 0.1),
    random,
  ).slice(0, 4);
  const missing = domain.findings
    .flatMap(({ id: finding }) => domain.hypotheses.map(({ id: hypothesis }) => ({ hypothesis, finding })))
    .filter((link) => !relations.some(isLink(link)));
  const invented = domain.source.kind === "table" ? shuffled(missing, random).slice(0, 1) : [];
  return [
    ...real.map((link) => ({ ...link, weight: random() < 0.25 ? 0 : Math.sign(link.weight) * random() })),
    ...invented.map((link) => ({ ...link, weight: random() })),
  ];
}

export const KINDS = {
  exact: { title: "A few wrong links", errors: few },
  slipping: { title: "The same, slipping on 1 answer in 10", errors: few, slips: 0.1 },
  brief: { title: "The same, naming at most two", errors: few, most: 2 },
  singly: { title: "The same, reasoning by single causes", errors: few, singly: true },
  guessing: { title: "The same, but guessing", errors: few, slips: 1 },
  learning: { title: "The same, learning from feedback", errors: few, learns: 0.3 },
  blurred: {
    title: "Every link off by up to 0.25",
    errors: (domain, random) =>
      expertOn(domain).relations.map((link) => ({
        ...link,
        weight: Math.max(0, Math.min(1, link.weight + between(-0.25, 0.25, random))),
      })),
  },
  confused: {
    title: "Two causes mixed up",
    errors(domain, random) {
      const [a, b] = shuffled(domain.hypotheses, random).map(({ id }) => id) as [string, string];
      const links = expertOn(domain).relations.filter(({ hypothesis }) => hypothesis === a || hypothesis === b);
      const swapped = links.map((link) => ({ ...link, hypothesis: link.hypothesis === a ? b : a }));
      return [
        ...swapped,
        ...links.filter((link) => !swapped.some(isLink(link))).map((link) => ({ ...link, weight: 0 })),
      ];
    },
  },
  sound: { title: "No misconception, slipping on 1 answer in 10", errors: () => [], slips: 0.1 },
  lacking: {
    title: "One strong link lacking",
    errors: (domain, random) =>
      shuffled(
        expertOn(domain).relations.filter(({ weight }) => weight >= STRONG),
        random,
      )
        .slice(0, 1)
        .map((link) => ({ ...link, weight: 0 })),
  },
} satisfies Record<string, Kind>;

export interface SimulatedLearner {
  /** Their weights at the start, and as they stand. */
  initial: Relation[];
  relations(): Relation[];
  errors: Relation[];
  /** They answer, and then see the right answer. */
  answer(findings: Case): string[];
}

function singlePosterior({ source, findings }: Domain, shown: Case): number[] {
  if (source.kind !== "table") throw new Error("Only a table can be read by single causes.");
  const priors = source.priors.map((prior) => prior / (1 - prior));
  const total = priors.reduce((sum, prior) => sum + prior);
  const single = { ...source, causes: "one" as const, priors: priors.map((prior) => prior / total) };
  return expertOn({
    hypotheses: priors.map((_, at) => ({ id: `${at}`, label: "" })),
    findings,
    source: single,
  }).posterior(shown);
}

export function simulateLearner(domain: Domain, kind: Kind, random: Random): SimulatedLearner {
  const errors = kind.errors(domain, random);
  // Each draws the line of the plausible somewhere from a twentieth to a quarter of the best.
  const share = 0.05 * 5 ** random();
  const ids = domain.hypotheses.map(({ id }) => id);
  let held = errors;
  let own = held.reduce(alter, domain);

  function reason(findings: Case): string[] {
    const chances = kind.singly ? singlePosterior(own, findings) : expertOn(own).posterior(findings);
    const least = share * Math.max(...chances);
    return [...ids.keys()]
      .filter((at) => chances[at]! >= least)
      .sort((a, b) => chances[b]! - chances[a]!)
      .slice(0, kind.most)
      .map((at) => ids[at]!);
  }

  return {
    errors,
    initial: expertOn(own).relations,
    relations: () => expertOn(own).relations,
    answer(findings) {
      const ranking =
        random() < (kind.slips ?? 0) ? shuffled(ids, random).slice(0, 1 + Math.floor(3 * random())) : reason(findings);
      if (kind.learns && ranking.join() !== expertOn(domain).rightRanking(findings).join()) {
        held = held.filter(({ finding }) => !findings.some(({ id }) => id === finding) || random() >= kind.learns!);
        own = held.reduce(alter, domain);
      }
      return ranking;
    },
  };
}
