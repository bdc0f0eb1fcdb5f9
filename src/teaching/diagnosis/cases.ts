import { TutorError } from "../../error.ts";
import type { Case, Domain } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import { idsOf } from "./links.ts";

/** Hypotheses whose probabilities are this close are tied, so either is a right first choice. */
const TIE = 1e-9;

export function judgeRanking(domain: Domain, findings: Case, ranking: string[]): "right" | "wrong" | "skipped" {
  const known = idsOf(domain.hypotheses);
  for (const [place, id] of ranking.entries()) {
    if (!known.has(id)) throw new TutorError("invalid", `"${id}" is not among this case's hypotheses.`);
    if (ranking.indexOf(id) < place) throw new TutorError("invalid", `"${id}" is ranked twice. Name it once.`);
  }
  if (ranking.length === 0) return "skipped";
  const posterior = expertOn(domain).posterior(findings);
  const chosen = posterior[domain.hypotheses.findIndex(({ id }) => id === ranking[0])]!;
  return chosen >= Math.max(...posterior) * (1 - TIE) ? "right" : "wrong";
}

/** False once an edit has removed one of the findings, or has made them impossible together. */
export function canOccur(domain: Domain, findings: Case): boolean {
  const exists = ({ id, state }: Case[number]): boolean =>
    domain.findings.some((finding) => finding.id === id && idsOf(finding.states).has(state));
  if (!findings.every(exists)) return false;
  try {
    expertOn(domain).posterior(findings);
    return true;
  } catch (error) {
    if (error instanceof TutorError) return false;
    throw error;
  }
}
