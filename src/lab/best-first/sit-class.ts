import type { Course, TeachingSettings } from "../../course/course.ts";
import { type Classroom, createClassroom } from "../../teaching/classroom.ts";
import type { Move } from "../../teaching/events.ts";
import { judge } from "../../teaching/judge.ts";
import { createLearner } from "../../teaching/learner.ts";
import { advance, resume } from "../../teaching/loop.ts";
import { draw, seededRandom } from "../../teaching/random.ts";
import type { LearnerResponse } from "../../teaching/response.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import { HOUR_MS } from "../../time.ts";
import { answerTo } from "../answers.ts";
import { draftCourse, TYPED } from "../worlds/draft-course.ts";
import type { Journey } from "./exact.ts";
import { choicesOf, contextsOf, type Law, range } from "./law.ts";

/** Four learners begin each day, so a drop-out is noticed about thirty learners later. */
const MS_BETWEEN_LEARNERS = 6 * HOUR_MS;

export function courseOf({ materials, questions, intake }: Pick<Law, "materials" | "questions" | "intake">): Course {
  const tasks = materials.map(({ minutes, asks }) => ({ kind: "page", format: "text" as const, minutes, asks }));
  const asks = intake.map((choices, id) => ({ id: `${id}`, ask: "", choices: range(choices).map(String) }));
  const course = draftCourse([{ id: "unit", requires: [], tasks, checks: questions }], TYPED, asks);
  const topic = course.topics[0]!;
  const examRules = { retakes: 0, solutions: "at-once" } as const;
  return { ...course, topics: [{ ...topic, goal: "exam", checks: [], exam: topic.checks, examRules }] };
}

/** One learner's lesson. It pauses before the exam, and goes on when it is given the time. */
function* lesson(
  room: Classroom,
  law: Law,
  id: string,
  at: number,
  journeys: Journey[],
): Generator<void, void, number> {
  const random = seededRandom(`learner ${id}`);
  const pick = (states: [number, number][]): number =>
    draw(
      states.map(([state, probability]) => ({ state, probability })),
      random,
    ).state;
  const context = Math.floor(random() * contextsOf(law));
  const standing = { context, state: pick([...law.start(context).entries()]), shown: 0 };
  const journey: Journey = { context, steps: [], left: false };
  journeys.push(journey);
  const { tasks, pool } = room.syllabus.plans[0]!;
  const answer = (right: boolean): LearnerResponse => ({ answer: answerTo(TYPED, right)! });

  function study(material: number): void {
    standing.state = pick(law.move(standing, material));
    standing.shown |= 1 << material;
    const right = random() < law.feedback(standing, material);
    journey.steps.push({ material, feedback: law.materials[material]!.asks ? (right ? 1 : -1) : 0 });
    journey.left = random() < (law.leave?.(standing, material) ?? 0);
  }

  function respondTo(move: Move): LearnerResponse {
    if (move.type === "intake")
      return { answers: Object.fromEntries(choicesOf(law.intake, context).map(String).entries()) };
    if (move.type === "offer") {
      study(tasks.findIndex(({ id }) => id === move.suggested));
      return { task: move.suggested };
    }
    if (move.type === "question") return answer(move.misses > 0 || journey.steps.at(-1)!.feedback === 1);
    if (move.type !== "exam-question") return {};
    return answer(
      random() <
        law.exam(
          standing,
          pool.findIndex(({ id }) => id === move.question),
        ),
    );
  }

  const learner = createLearner(id);
  resume(room, learner, at);
  for (let step = learner.step!; step.move.type !== "exam-result"; step = learner.step!) {
    const { move } = step;
    if (journey.left && (move.type === "offer" || move.type === "exam-start")) return;
    if (move.type === "exam-start") at = yield;
    advance(room, learner, judge(room.syllabus, step, respondTo(move), { locale: "en", at }));
  }
}

/** Takes a world's learners through the product's own loop. The same seed gives the same learners under any policy. */
export function sitClass(law: Law, teaching: TeachingSettings, learners: number, seed: string): Journey[] {
  const room = createClassroom(compileSyllabus(courseOf(law), "1"), { seed, teaching });
  const delay = seededRandom(`${seed} delays`);
  const journeys: Journey[] = [];
  let waiting: { due: number; paused: ReturnType<typeof lesson> }[] = [];
  for (const index of range(learners)) {
    const at = index * MS_BETWEEN_LEARNERS;
    const paused = lesson(room, law, `${seed} ${index}`, at, journeys);
    paused.next();
    waiting.push({ due: index + delay() * (law.lateBy ?? 0), paused });
    for (const { due, paused } of waiting) if (due <= index) paused.next(at);
    waiting = waiting.filter(({ due }) => due > index);
  }
  return journeys;
}
