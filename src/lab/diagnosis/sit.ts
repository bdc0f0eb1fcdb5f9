import type { TeachingSettings } from "../../course/course.ts";
import type { Domain } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import { type Classroom, createClassroom } from "../../teaching/classroom.ts";
import { diagnosisOf } from "../../teaching/diagnosis/record.ts";
import { judge } from "../../teaching/judge.ts";
import { createLearner } from "../../teaching/learner.ts";
import { advance, resume } from "../../teaching/loop.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import { mean } from "../statistics.ts";
import { draftCourse, TYPED } from "../worlds/draft-course.ts";
import { isLink } from "./alter.ts";
import { bnd } from "./bnd.ts";
import type { SimulatedLearner } from "./learners.ts";

const TOPIC = "cases";

export interface Outcome {
  /** BND of the estimate once the probing is over, and of asking nothing. */
  bnd: number;
  unasked: number;
  probes: number;
  revisits: number;
  /** The share of the verifying cases whose first choice the policy predicted, and that the domain itself does. */
  verification?: { policy: number; unasked: number };
  /** The faults named, and how many of those are on links that the learner did have wrong. */
  named: number;
  namedRightly: number;
  /** Of the named faults: those that the learner has put right, those called corrected, and those that are both. */
  mended: number;
  corrected: number;
  correctedRightly: number;
  /** The learner's own distance from the domain, after the probing and at the end. */
  probed: number;
  left: number;
}

export function classOn(domain: Domain, teaching: TeachingSettings, seed: string): Classroom {
  const course = draftCourse([{ id: TOPIC, requires: [], tasks: [], checks: 0 }], TYPED);
  const topics = course.topics.map((topic) => ({ ...topic, goal: "diagnosis" as const, diagnosis: domain }));
  return createClassroom(compileSyllabus({ ...course, topics }, "1"), { seed, teaching });
}

/** Takes a learner through the product's own loop. Unless they `finish`, they leave at the first revisit. */
export function sit(room: Classroom, id: string, simulated: SimulatedLearner, finish: boolean): Outcome {
  const expert = expertOn(room.syllabus.plans[0]!.diagnosis!);
  const learner = createLearner(id);
  const events = resume(room, learner, 0);
  function answerWhile(goesOn: (purpose: string) => boolean): void {
    for (let step = learner.step!; step.move.type === "case" && goesOn(step.move.purpose); step = learner.step!) {
      const ranking = simulated.answer(step.move.findings);
      events.push(...advance(room, learner, judge(room.syllabus, step, { ranking }, { locale: "en", at: 0 })));
    }
  }
  answerWhile((purpose) => purpose !== "revisit");
  const estimated = diagnosisOf(learner, TOPIC).assessment.links.map((link) => ({ ...link, weight: link.initial }));
  const probed = bnd(simulated.relations(), expert.relations);
  answerWhile(() => finish);

  const { answered, assessment } = diagnosisOf(learner, TOPIC);
  const asked = (purpose: string): typeof answered => answered.filter((answer) => answer.purpose === purpose);
  const agreed = asked("verify").map(({ findings, ranking }) =>
    Number(expert.rightRanking(findings)[0] === ranking[0]),
  );
  const { verification } = events.findLast((event) => event.type === "assessed")!;
  const named = assessment.links.filter(({ fault }) => fault);
  const mended = named.filter((link) => simulated.mended().some(isLink(link)));
  return {
    bnd: bnd(simulated.initial, expert.relations, estimated),
    unasked: bnd(simulated.initial, expert.relations),
    probes: asked("probe").length,
    revisits: asked("revisit").length,
    ...(agreed.length > 0 && { verification: { policy: verification!, unasked: mean(agreed) } }),
    named: named.length,
    namedRightly: named.filter((link) => simulated.errors.some(isLink(link))).length,
    mended: mended.length,
    corrected: named.filter(({ corrected }) => corrected).length,
    correctedRightly: mended.filter(({ corrected }) => corrected).length,
    probed,
    left: bnd(simulated.relations(), expert.relations),
  };
}
