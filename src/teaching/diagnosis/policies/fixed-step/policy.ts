import { estimateAbility, information } from "../../../../inference/irt.ts";
import { maxBy } from "../../../collections.ts";
import { seededRandom } from "../../../random.ts";
import type { DiagnosisPolicy, LinkEstimate } from "../../policy.ts";
import { answersOf, caseOf, faultOf, findingOf, idsOf, LEAST_PROBES, NOTABLE, subjectOf } from "../subject.ts";
import { evaluate, predict, type Question } from "./evaluator.ts";
import { anyEvidence, findingsFor, generate, mixedEvidence, sharedEvidence } from "./selector.ts";
import { updateCoarsely, updateFinely } from "./updater.ts";

const DEFAULTS = { step: 0.05, cases: 20 };
const VERIFYING_CASES = 3;
const CANDIDATES = 6;

/** Khodeir, Wanas, Darwish and Hegazy (2014). The docs say which parts are reconstructed. */
export const fixedStep: DiagnosisPolicy = ({ domain, teaching, answered, seed }) => {
  const subject = subjectOf(domain);
  const { step = DEFAULTS.step, cases = DEFAULTS.cases } = teaching;
  const update = teaching.update === "refined" ? updateFinely : updateCoarsely;
  const adaptive = teaching.selection !== "random";
  const answers = answersOf(subject, answered);
  const weights = subject.weights.slice();
  const covered = new Set<number>();
  const marks: { difficulty: number; right: boolean }[] = [];
  const verified = { asked: 0, predicted: 0 };
  for (const answer of answers) {
    const { scene, ranking, purpose } = answer;
    if (purpose === "verify") {
      verified.asked++;
      verified.predicted += Number(predict(subject, scene, weights)[0] === ranking[0]);
      continue;
    }
    if (adaptive) {
      const { difficulty, relations } = evaluate(subject, scene, weights);
      marks.push({ difficulty, right: ranking[0] === predict(subject, scene, subject.weights)[0] });
      for (const link of relations) covered.add(link);
    }
    if (ranking.length > 0) update(subject, weights, answer, step);
  }

  const links: LinkEstimate[] = [];
  const uncovered: number[] = [];
  weights.forEach((weight, link) => {
    const right = subject.weights[link]!;
    if (weight !== 0 && !covered.has(link)) uncovered.push(link);
    if (weight === right) return;
    // The method has no measure of doubt: a link that has moved far is named.
    const named = Math.abs(weight - right) >= NOTABLE - 1e-9;
    links.push({
      ...idsOf(subject, link),
      weight,
      initial: weight,
      confidence: Number(named),
      ...(named && { fault: faultOf(right, weight) }),
    });
  });

  const random = seededRandom(`${seed} ${answered.length}`);
  const draw = (evidence: typeof anyEvidence, suits: (question: Question) => boolean): Question | undefined =>
    generate(subject, weights, answers, 1, () => evidence(subject, random), suits)[0];
  const atRandom = (): Question | undefined => draw(anyEvidence, ({ ambiguous }) => ambiguous);
  // A small domain has few ambiguous cases, or none, and a round must still ask something.
  const anyCase = (): Question | undefined =>
    draw(mixedEvidence, ({ scene }) => predict(subject, scene, subject.weights).length > 0);
  function adaptively(): Question | undefined {
    if (uncovered.length === 0) return undefined;
    const ability = estimateAbility(marks);
    const questions = generate(
      subject,
      weights,
      answers,
      CANDIDATES,
      // The size grows where it gives no ambiguous case.
      (attempt) =>
        sharedEvidence(
          subject,
          weights,
          findingOf(subject, uncovered[Math.floor(random() * uncovered.length)]!),
          findingsFor(ability) + Number(attempt >= 20),
          random,
        ),
      ({ ambiguous, relations }) => ambiguous && relations.some((link) => !covered.has(link)),
    );
    return maxBy(questions, ({ difficulty }) => information(ability, difficulty));
  }

  const probing = verified.asked === 0 && answered.length < cases;
  let probe = probing ? (adaptive ? adaptively() : atRandom()) : undefined;
  if (probing && answered.length < LEAST_PROBES) probe ??= atRandom() ?? anyCase();
  const question = probe ?? (verified.asked < VERIFYING_CASES ? (atRandom() ?? anyCase()) : undefined);
  const result = { links, ...(verified.asked > 0 && { verification: verified.predicted / verified.asked }) };
  if (!question) return { ...result, nearness: 1 };
  return {
    ...result,
    next: { findings: caseOf(subject, question.scene.signs), purpose: probe ? "probe" : "verify" },
    nearness: ((probe ? answered.length : cases) + verified.asked) / (cases + VERIFYING_CASES),
  };
};
