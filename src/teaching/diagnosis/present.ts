import type { Case, Domain } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import type { DiagnosisMove, DiagnosisResultMove } from "../events.ts";
import { notice, type Pen } from "../pen.ts";
import type { Plan } from "../syllabus.ts";
import type { StepBody } from "../views.ts";
import { bothMaps, nameLink, nameOf, nameSign, stillIn } from "./links.ts";
import type { CaseFinding, CaseReview, DiagnosisResult } from "./views.ts";

const EXPLANATIONS = 3;
/** In log odds. A finding that moves the odds by less than a tenth is not worth a mention. */
const LEAST_BEARING = 0.1;

/** The result is a page, so a program that knows nothing of it gets through. */
export function viewDiagnosisStep(plan: Plan, move: DiagnosisMove, pen: Pen): StepBody<"case"> | StepBody<"page"> {
  const domain = plan.diagnosis!;
  if (move.type === "case") {
    const { number, purpose } = move;
    const findings = viewFindings(domain, move.findings);
    return { type: "case", number, purpose, findings, hypotheses: domain.hypotheses.map(nameOf) };
  }
  const diagnosisResult = viewResult(domain, move);
  const { misconceptions } = diagnosisResult;
  const corrected = misconceptions.filter((misconception) => misconception.corrected).length;
  const text = `Cases right: ${move.right} of ${move.cases}. Misconceptions found: ${misconceptions.length}. Corrected: ${corrected}.`;
  return { type: "page", task: notice(plan, move.type, text, pen), diagnosisResult };
}

export function reviewCase(domain: Domain, findings: Case): CaseReview {
  const expert = expertOn(domain);
  const posterior = expert.posterior(findings);
  const evidence = expert.evidenceFor(findings);
  const shown = viewFindings(domain, findings);
  const bearing = (hypothesis: number, side: 1 | -1): CaseReview["hypotheses"][number]["for"] =>
    shown
      .map((finding, at) => ({ ...finding, strength: side * evidence[hypothesis]![at]! }))
      .filter(({ strength }) => strength >= LEAST_BEARING)
      .sort((a, b) => b.strength - a.strength);
  const hypotheses = domain.hypotheses.map((hypothesis, at) => ({
    ...nameOf(hypothesis),
    probability: asShare(posterior[at]!),
    for: bearing(at, 1),
    against: bearing(at, -1),
  }));
  return {
    ranking: expert.rightRanking(findings),
    hypotheses: hypotheses.sort((a, b) => b.probability - a.probability),
    explanations: expert
      .explanations(findings, EXPLANATIONS)
      .map((explanation) => ({ ...explanation, probability: asShare(explanation.probability) })),
  };
}

/** Rounding can leave a certainty just outside the range. */
const asShare = (probability: number): number => Math.min(1, Math.max(0, probability));

function viewFindings(domain: Domain, findings: Case): CaseFinding[] {
  return findings.map(({ id, state }) => {
    const { label, states } = domain.findings.find((finding) => finding.id === id)!;
    const at = states.findIndex((known) => known.id === state);
    return { id, label, state, stateLabel: states[at]!.label, present: at === 0 };
  });
}

function viewResult(domain: Domain, { round, cases, right, links }: DiagnosisResultMove): DiagnosisResult {
  const misconceptions = stillIn(domain, links)
    .sort((a, b) => b.confidence - a.confidence)
    .flatMap(({ fault, initial, weight, corrected = false, ...link }) =>
      fault ? { ...nameLink(domain, link), fault, initial, learner: weight, corrected } : [],
    );
  return {
    round,
    cases,
    right,
    hypotheses: domain.hypotheses.map(nameOf),
    findings: domain.findings.map(nameSign),
    relations: bothMaps(domain, links),
    misconceptions,
  };
}
