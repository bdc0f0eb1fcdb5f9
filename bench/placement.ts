import { range } from "../src/lab/best-first/law.ts";
import { draftCourse, TYPED } from "../src/lab/worlds/draft-course.ts";
import { createClassroom } from "../src/teaching/classroom.ts";
import { createLearner } from "../src/teaching/learner.ts";
import { nextProbe, type PlacementAnswer } from "../src/teaching/placement/infer.ts";
import { compileSyllabus } from "../src/teaching/syllabus.ts";
import type { Figure } from "./figure.ts";

const CHAIN = 10;
const CHECKS_TIMED = 20;

/** The mean CPU time to pick a question, for learners who know about half of each chain. */
function timeProbes(topics: number): number {
  const drafts = range(topics).map((n) => ({
    id: `${n}`,
    requires: n % CHAIN ? [`${n - 1}`] : [],
    tasks: [],
    checks: 4,
  }));
  const room = createClassroom(compileSyllabus(draftCourse(drafts, TYPED), "bench"), { seed: "bench" });
  const situation = { room, learner: createLearner("bench") };
  const start = process.cpuUsage();
  let probes = 0;
  for (const _ of range(CHECKS_TIMED)) {
    const answers: PlacementAnswer[] = [];
    while (answers.length < 25) {
      const question = nextProbe(situation, answers);
      probes++;
      if (!question) break;
      answers.push({ question: question.id, right: Number(question.topic) % CHAIN < CHAIN / 2 });
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / probes;
}

export function measure(): Figure[] {
  timeProbes(100);
  return [100, 1000].map((topics) => ({
    what: `The next placement question among ${topics} topics`,
    value: timeProbes(topics),
    unit: "ms CPU",
    atMost: topics * 0.03,
  }));
}
