import { readCourse } from "../src/course/read.ts";
import { attentionFindings } from "../src/insights/class/attention.ts";
import { evidenceOf } from "../src/insights/evidence.ts";
import { createLedger } from "../src/insights/ledger.ts";
import { foldEvent } from "../src/insights/ledger-fold.ts";
import { wrongKeyFindings } from "../src/insights/questions/wrong-key.ts";
import { createClassroom } from "../src/teaching/classroom.ts";
import { createLearner } from "../src/teaching/learner.ts";
import { resume } from "../src/teaching/loop.ts";
import { compileSyllabus } from "../src/teaching/syllabus.ts";
import { doubling, SHAPES, type Shape, sit } from "../test/insights/doubling.ts";
import type { Figure } from "./figure.ts";

const [RUNS, LEARNERS, STUCK] = [10, 300, 5];

function run(shape: Shape, seed: string, miskeyed?: string): { keys: string[]; stuck: number[] } {
  const files = Object.entries(doubling(shape, miskeyed)).map(([path, text]) => [path, Buffer.from(text)] as const);
  const room = createClassroom(compileSyllabus(readCourse(new Map(files)).course, "1"), { seed });
  const ledger = createLedger();
  const learners = Array.from({ length: LEARNERS }, (_, index) => {
    const learner = createLearner(String(index));
    const isStuck = miskeyed !== undefined && isPlanted(index);
    const events = [...resume(room, learner, 0), ...sit(room, learner, `${seed} ${index}`, isStuck)];
    for (const event of events) foldEvent(ledger, event);
    return learner;
  });
  const evidence = evidenceOf(room, learners, ledger);
  return {
    keys: wrongKeyFindings(evidence).map(({ id }) => id),
    stuck: attentionFindings(evidence).map(({ id }) => Number(id)),
  };
}

const isPlanted = (index: number): boolean => index % (LEARNERS / STUCK) === 7;

/** Simulated classes on courses of several shapes. Each course has a hard question with a tempting wrong answer. */
export function measure(): Figure[] {
  return Object.entries(SHAPES).flatMap(([name, shape]) => {
    let [keys, stuck, alarms, others] = [0, 0, 0, 0];
    for (let index = 0; index < RUNS; index++) {
      const miskeyed = `t${1 + (index % 2)}/q${1 + (index % 3)}`.replace("t1/q3", "t2/q3");
      const planted = run(shape, `planted ${index}`, miskeyed);
      keys += Number(planted.keys.includes(miskeyed));
      stuck += Number(planted.stuck.filter(isPlanted).length === STUCK);
      const clean = run(shape, `clean ${index}`);
      alarms += Number(clean.keys.length > 0);
      others += clean.stuck.length / RUNS;
    }
    const unit = `of ${RUNS} runs`;
    return [
      { what: `${name}: the wrong key is found`, value: keys, unit, atLeast: 8 },
      { what: `${name}: all five stuck learners are found`, value: stuck, unit, atLeast: 8 },
      { what: `${name}: a right key is flagged`, value: alarms, unit, atMost: 1 },
      { what: `${name}: called stuck with none planted`, value: others, unit: `of ${LEARNERS}` },
    ];
  });
}
