import { TutorError } from "../error.ts";
import { apply, planInHand } from "./apply.ts";
import type { Classroom } from "./classroom.ts";
import type { Issued, LessonEvent, Move, Responded } from "./events.ts";
import { followUp } from "./follow-up.ts";
import { isCompleted, type Learner } from "./learner.ts";
import { missingFor } from "./mastery/agenda.ts";
import { decide } from "./mastery/decide.ts";
import { completionOf } from "./mastery/standing.ts";
import { finishLine } from "./progress.ts";
import { seededRandom } from "./random.ts";
import type { Plan } from "./syllabus.ts";

export { apply };

/** Takes a judged response to the next step. Returns the facts to store, all of them already applied. */
export function advance(room: Classroom, learner: Learner, responded: Responded): LessonEvent[] {
  if (responded.response.topic !== undefined) checkOpen(room, learner, responded.response.topic);
  apply(room, learner, responded);
  return goOn(room, learner, [responded], responded.at, followUp({ room, learner }, responded));
}

/** True before the first step, and when a new course version has taken the ground from under the open one. */
export function needsResuming({ syllabus }: Classroom, learner: Learner): boolean {
  if (!learner.step) return true;
  const { move, version } = learner.step;
  if (version === syllabus.version) return false;
  if (move.type === "offer") return move.options.some(({ task }) => !syllabus.tasks.has(task));
  if (move.type === "page") return !syllabus.tasks.has(move.task);
  if (move.type === "question") return !syllabus.questions.has(move.question);
  return true;
}

export function resume(room: Classroom, learner: Learner, at: number): LessonEvent[] {
  return needsResuming(room, learner) ? goOn(room, learner, [], at, undefined) : [];
}

function goOn(
  room: Classroom,
  learner: Learner,
  events: LessonEvent[],
  at: number,
  due: Move | undefined,
): LessonEvent[] {
  const record = (event: LessonEvent): void => {
    apply(room, learner, event);
    events.push(event);
  };
  const award = (plan: Plan): void => {
    const as = isCompleted(learner, plan.id) ? undefined : completionOf({ room, learner }, plan);
    if (as) record({ type: "completed", learner: learner.id, at, topic: plan.id, as });
  };

  const inHand = planInHand(room, learner);
  if (!due && inHand) award(inHand);
  const newVersion = learner.step?.version !== room.syllabus.version;
  // An edit can leave a topic with nothing more to do, and an empty topic never has anything.
  if (newVersion) room.syllabus.plans.forEach(award);

  const step = `${learner.id}-${learner.steps + 1}`;
  const move = due ?? decide({ room, learner }, seededRandom(`${room.seed} ${step}`));
  const progress = finishLine(room, learner, move, newVersion || events.length > 1);
  record({
    type: "issued",
    learner: learner.id,
    at,
    step,
    version: room.syllabus.version,
    move,
    progress,
  } satisfies Issued);
  return events;
}

function checkOpen(room: Classroom, learner: Learner, topic: string): void {
  const plan = room.syllabus.topics.get(topic);
  if (!plan) throw new TutorError("invalid", `This course has no topic "${topic}".`);
  if (plan.tasks.length + plan.questions.length === 0) throw new TutorError("invalid", `"${plan.title}" is empty.`);
  const missing = isCompleted(learner, topic) ? undefined : missingFor(learner, plan);
  if (missing !== undefined) {
    throw new TutorError("invalid", `Complete "${room.syllabus.topics.get(missing)!.title}" before "${plan.title}".`);
  }
}
