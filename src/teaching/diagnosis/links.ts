import type { Domain, Finding, Named, Relation } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import type { LinkEstimate } from "./policy.ts";
import type { Misconception, RelationView } from "./views.ts";

type Link = Pick<Relation, "hypothesis" | "finding">;

export const linkKey = ({ hypothesis, finding }: Link): string => JSON.stringify([hypothesis, finding]);

export const idsOf = (items: Named[]): Set<string> => new Set(items.map(({ id }) => id));

export const nameOf = ({ id, label }: Named): Named => ({ id, label });

/** A link leads to one state of its finding, which goes without saying only if it is a plain yes. */
export function nameSign({ id, label, states }: Finding): Named {
  const present = states[0]!.label;
  return { id, label: /^(present|yes|true)$/i.test(present) ? label : `${label}: ${present}` };
}

/** Leaves out the links that an edit has removed an end of. */
export function stillIn<Item extends Link>(domain: Domain, links: Item[]): Item[] {
  const hypotheses = idsOf(domain.hypotheses);
  const findings = idsOf(domain.findings);
  return links.filter(({ hypothesis, finding }) => hypotheses.has(hypothesis) && findings.has(finding));
}

/** A link's ends as people read them, and the expert's weight. */
export function nameLink(domain: Domain, link: Link): Pick<Misconception, "hypothesis" | "finding" | "domain"> {
  const relation = expertOn(domain).relations.find(
    ({ hypothesis, finding }) => hypothesis === link.hypothesis && finding === link.finding,
  );
  return {
    hypothesis: nameOf(domain.hypotheses.find(({ id }) => id === link.hypothesis)!),
    finding: nameSign(domain.findings.find(({ id }) => id === link.finding)!),
    domain: relation?.weight ?? 0,
  };
}

/** The expert's relations, then those that only the learner has. */
export function bothMaps(domain: Domain, links: LinkEstimate[]): RelationView[] {
  const relations = new Map<string, RelationView>();
  for (const { weight, ...link } of expertOn(domain).relations) {
    relations.set(linkKey(link), { ...link, domain: weight, learner: weight });
  }
  for (const link of stillIn(domain, links)) {
    const { hypothesis, finding, weight } = link;
    const known = relations.get(linkKey(link));
    if (known) known.learner = weight;
    else if (weight !== 0) relations.set(linkKey(link), { hypothesis, finding, domain: 0, learner: weight });
  }
  return [...relations.values()];
}
