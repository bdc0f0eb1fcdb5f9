import { maxBy } from "../../../collections.ts";
import { seededRandom } from "../../../random.ts";
import { judgeRanking } from "../../cases.ts";
import type { Assessment, CasePurpose, DiagnosisPolicy } from "../../policy.ts";
import { answersOf, caseOf, findingOf, LEAST_PROBES, subjectOf } from "../subject.ts";
import { type Design, designCase } from "./design.ts";
import { estimatesOf } from "./estimates.ts";
import { samplePosterior } from "./posterior.ts";
import { priorOf } from "./prior.ts";

const PROBES = 10;
/** In nats. A case that would tell less is not worth asking. */
const LITTLE = 0.15;
const MOST_REVISITS = { each: 4, all: 10 };

/** Probes while there is something to find, and then comes back to each named fault until it is right. */
export const bayes: DiagnosisPolicy = ({ domain, teaching, answered, tally, seed }) => {
  const subject = subjectOf(domain);
  const answers = answersOf(subject, answered);
  const random = seededRandom(`${seed} ${answered.length}`);
  const particles = samplePosterior(subject, priorOf(subject, tally), answers, random);
  const estimates = estimatesOf(subject, particles, answers);
  const links = [...estimates.values()];
  const open = [...estimates].filter(([, { fault, corrected }]) => fault && !corrected);
  const revisits = answered.filter(({ purpose }) => purpose === "revisit").length;
  const probes = teaching.cases ?? PROBES;
  const ask = ({ scene }: Design, purpose: CasePurpose, nearness: number): Assessment => ({
    links,
    next: { findings: caseOf(subject, scene.signs), purpose },
    nearness,
  });

  if (revisits === 0 && answered.length < probes) {
    const probe = designCase(subject, [particles], answers, random);
    // Each case also teaches, so those who are mostly wrong get them all, however little their answers tell.
    const right = answered.filter(({ findings, ranking }) => judgeRanking(domain, findings, ranking) === "right");
    const mayEnd = answered.length >= LEAST_PROBES && right.length > answered.length / 2;
    if (probe && (!mayEnd || probe.gain > LITTLE)) return ask(probe, "probe", (0.8 * answered.length) / probes);
  }
  const turnsOf = (link: number): number =>
    answers.filter(
      ({ purpose, scene }) =>
        purpose === "revisit" && scene.signs.some(({ finding }) => finding === findingOf(subject, link)),
    ).length;
  const due = maxBy(open, ([link, { confidence }]) => confidence - turnsOf(link));
  if (due && turnsOf(due[0]) < MOST_REVISITS.each && revisits < MOST_REVISITS.all) {
    const [link, { initial }] = due;
    // Each particle with the fault and without it: the case must show which of the two is true.
    const pairs = particles
      .filter((_, at) => at % 8 === 0)
      .map(({ changes, manner }) => {
        const others = changes.filter((change) => change.link !== link);
        return [others, [...others, { link, weight: initial, until: Number.POSITIVE_INFINITY }]].map((changes) => ({
          changes,
          manner,
        }));
      });
    const revisit = designCase(subject, pairs, answers, random, findingOf(subject, link));
    if (revisit) return ask(revisit, "revisit", 0.8 + (0.2 * revisits) / MOST_REVISITS.all);
  }
  return { links, nearness: 1 };
};
