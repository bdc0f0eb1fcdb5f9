import type { Domain, Relation } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import { between, type Random, shuffled } from "../../teaching/random.ts";
import { isLink } from "./alter.ts";

export interface Kind {
  title: string;
  errors(domain: Domain, random: Random): Relation[];
  /** The chance of an answer at random. */
  slips?: number;
  /** For tables only. */
  singly?: true;
  /** They pass over this many findings, in every case. */
  ignores?: number;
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
  guessing: { title: "The same, answering by guesswork", errors: few, slips: 1 },
  learning: { title: "The same, learning from feedback", errors: few, learns: 0.3 },
  blurred: {
    title: "Every link off by up to 0.25",
    errors: (domain, random) =>
      expertOn(domain).relations.map((link) => ({
        ...link,
        weight: Math.max(0, Math.min(1, link.weight + between(random, -0.25, 0.25))),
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
  ignoring: { title: "Always ignoring two findings", errors: () => [], ignores: 2 },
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
