import { range } from "../src/lab/best-first/law.ts";
import { courseOf } from "../src/lab/best-first/sit-class.ts";
import { mean } from "../src/lab/statistics.ts";
import { createClassroom } from "../src/teaching/classroom.ts";
import { adviserOf } from "../src/teaching/exam/adviser.ts";
import type { Path } from "../src/teaching/exam/policy.ts";
import { draw, seededRandom } from "../src/teaching/random.ts";
import { compileSyllabus } from "../src/teaching/syllabus.ts";
import type { Figure } from "./figure.ts";

const [MATERIALS, CONTEXTS, QUESTIONS] = [30, 50, 20];

function timed<Result>(times: number[], work: () => Result): Result {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

/** A class of 1,000, in which each material teaches one question. Its second half is timed, when memory is full. */
export async function measure(): Promise<Figure[]> {
  const materials = range(MATERIALS).map(() => ({ minutes: 3, asks: true }));
  const syllabus = compileSyllabus(courseOf({ materials, questions: QUESTIONS, intake: [CONTEXTS] }), "1");
  return ["bayes", "best-first"].flatMap((name) => {
    const room = createClassroom(syllabus, { seed: "bench", teaching: { policy: name } });
    const { policy, memory, exam } = adviserOf(room, syllabus.plans[0]!, "learn");
    const random = seededRandom("bench");
    const [deciding, learning]: [number[], number[]] = [[], []];
    for (const learner of range(1000)) {
      if (learner === 500) deciding.length = learning.length = 0;
      const path: Path = { context: [`0=${learner % CONTEXTS}`], steps: [] };
      const taught = new Set<number>();
      for (;;) {
        const options = timed(deciding, () => policy.advise(memory, exam, path, random));
        if (options.length === 0) break;
        const { task, reason } = draw(options, random);
        const took = random() < 0.7;
        if (took) taught.add(exam.materials.findIndex(({ id }) => id === task) % QUESTIONS);
        path.steps.push({ task, reason, feedback: took ? 1 : -1 });
        policy.observeMaterial?.(memory, exam, path, random);
      }
      const answers = exam.pool.map(({ id }, at) => ({ question: id, right: random() < (taught.has(at) ? 0.9 : 0.2) }));
      const score = mean(answers.map(({ right }) => Number(right)));
      timed(learning, () => policy.observeSitting(memory, exam, path, { answers, score, early: false }, random));
    }
    return [
      {
        what: `${name}: a decision, with 30 materials and 50 contexts`,
        value: mean(deciding),
        unit: "ms CPU",
        atMost: 1,
      },
      { what: `${name}: learning from an exam of 20 questions`, value: mean(learning), unit: "ms CPU", atMost: 5 },
    ];
  });
}
