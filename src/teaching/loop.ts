import { TutorError } from "../error.ts";
import { apply } from "./apply.ts";
import { mayWorkOn, situationAt } from "./assignments/release.ts";
import type { Classroom, Situation } from "./classroom.ts";
import { commonQuestion } from "./comparison/common.ts";
import { roomOf } from "./comparison/split.ts";
import { decide } from "./decide.ts";
import { isDetour } from "./detours/detour.ts";
import { invitationsAt, isDetourEvent, nextInDetour, wayBack } from "./detours/run.ts";
import { type Assessor, assess } from "./diagnosis/assess.ts";
import type { Issued, LessonEvent, Move, Responded } from "./events.ts";
import { type Decision, planInHand } from "./goal.ts";
import { goalOf } from "./goals.ts";
import { isCompleted, isPassed, type Learner } from "./learner.ts";
import { isOpen, missingFor } from "./mastery/agenda.ts";
import { isOvertaken, isWithdrawn, needsResuming, planOfStep } from "./open-step.ts";
import { borneOut, lapsedSkips } from "./placement/skipping.ts";
import { finishLine } from "./progress.ts";
import { seededRandom } from "./random.ts";
import type { Plan } from "./syllabus.ts";
import { seeded } from "./variants.ts";

/** Takes a judged response to the next step. Returns the facts to store, all of them already applied. */
export function advance(
  whole: Classroom,
  learner: Learner,
  responded: Responded,
  assessor: Assessor = assess,
): LessonEvent[] {
  const room = roomOf(whole, learner);
  const { topic } = responded.response;
  if (topic !== undefined) checkOpen(situationAt(room, learner, responded.at), topic);
  const left = topic === undefined ? undefined : planInHand({ room, learner });
  apply(room, learner, responded);
  // A run of worked examples can finish a topic, and the learner leave it, before any decision is made there.
  const events = [responded, ...(left ? award({ room, learner }, left, responded.at) : [])];
  return goOn(
    room,
    learner,
    events,
    responded.at,
    assessor,
    followUp(situationAt(room, learner, responded.at), responded),
  );
}

function followUp(situation: Situation, responded: Responded): Move | undefined {
  if (isDetourEvent(situation, responded)) {
    const move = nextInDetour(situation, responded.at) ?? wayBack(situation);
    return move && isWithdrawn(situation, move) ? undefined : move;
  }
  const plan = responded.response.topic === undefined ? planOfStep(situation.room, situation.learner) : undefined;
  return plan && mayWorkOn(situation, plan.id) ? goalOf(plan).followUp(situation, plan, responded) : undefined;
}

export function resume(whole: Classroom, learner: Learner, at: number, assessor: Assessor = assess): LessonEvent[] {
  const room = roomOf(whole, learner);
  return needsResuming(room, learner) || isOvertaken(room, learner, at) ? goOn(room, learner, [], at, assessor) : [];
}

/** Applies the credit that this topic has earned, if any. */
function award({ room, learner }: Situation, plan: Plan, at: number): LessonEvent[] {
  const as = isCompleted(learner, plan.id) ? undefined : goalOf(plan).completion({ room, learner }, plan);
  if (!as) return [];
  const event: LessonEvent = { type: "completed", learner: learner.id, at, topic: plan.id, as };
  apply(room, learner, event);
  return [event];
}

/** An edit can leave any topic with nothing more to do. For a newcomer, only an empty one has nothing. */
function mayBeDone({ syllabus: { plans } }: Classroom, { step, topics }: Learner): Plan[] {
  return step || topics.size > 0
    ? plans
    : plans.filter(({ tasks, questions }) => tasks.length + questions.length === 0);
}

function goOn(
  room: Classroom,
  learner: Learner,
  events: LessonEvent[],
  at: number,
  assessor: Assessor,
  due?: Move,
): LessonEvent[] {
  const record = (event: LessonEvent): void => {
    apply(room, learner, event);
    events.push(event);
  };

  const inHand = planInHand({ room, learner });
  if (!due && inHand) {
    const fact = goalOf(inHand).settle?.({ room, learner }, inHand, at);
    if (fact) record(fact);
    events.push(...award({ room, learner }, inHand, at));
  }
  const newVersion = learner.step?.version !== room.syllabus.version;
  if (newVersion) events.push(...mayBeDone(room, learner).flatMap((plan) => award({ room, learner }, plan, at)));
  // A pause, too, can leave a topic with nothing more to do.
  const thinned = due ? [] : [...(room.syllabus.thinned ?? [])].flatMap((id) => room.syllabus.topics.get(id) ?? []);
  events.push(...thinned.flatMap((plan) => award({ room, learner }, plan, at)));
  for (const { id } of newVersion || thinned.length > 0 ? lapsedSkips({ room, learner }) : []) {
    record({ type: "unskipped", learner: learner.id, at, topic: id });
  }
  const mastered = events.some(
    (event) => event.type === "completed" && event.topic === inHand?.id && event.as === "mastered",
  );
  for (const { id } of due ? [] : borneOut({ room, learner }, mastered ? inHand : undefined)) {
    record({ type: "completed", learner: learner.id, at, topic: id, as: "placed" });
  }

  const step = `${learner.id}-${learner.steps + 1}`;
  const situation = situationAt(room, learner, at);
  const move = due ?? nextInDetour(situation, at) ?? decideOrCompare(situation, step, at);
  if (move.type === "inquiry") {
    const assessment = assessor(move.inquiry);
    if (!assessment) return events;
    const { version } = room.syllabus;
    record({ type: "assessed", learner: learner.id, at, topic: move.topic, version, ...assessment });
    return goOn(room, learner, events, at, assessor);
  }
  const progress = finishLine(room, learner, move, newVersion || events.some(({ type }) => type !== "responded"));
  const invitations = invitationsAt(situation, move, at);
  const plan = "topic" in move && !isDetour(move) ? room.syllabus.topics.get(move.topic) : undefined;
  const withheld = (plan && goalOf(plan).withheld?.({ room, learner }, plan, move)) ?? [];
  record({
    type: "issued",
    learner: learner.id,
    at,
    step,
    version: room.syllabus.version,
    move: seeded(room.syllabus, move, `${room.seed} ${step}`),
    progress,
    ...(invitations && { invitations }),
    ...(withheld.length > 0 && { withheld }),
  } satisfies Issued);
  return events;
}

function decideOrCompare(situation: Situation, step: string, at: number): Decision {
  const next = decide(situation, seededRandom(`${situation.room.seed} ${step}`));
  return commonQuestion(situation, next, at) ?? next;
}

function checkOpen(situation: Situation, topic: string): void {
  const { room, learner } = situation;
  const plan = room.syllabus.topics.get(topic);
  if (!plan) throw new TutorError("invalid", `This course has no topic "${topic}".`);
  if (!plan.diagnosis && plan.tasks.length + plan.questions.length + plan.pool.length === 0)
    throw new TutorError("invalid", `"${plan.title}" is empty.`);
  if (!mayWorkOn(situation, topic)) throw new TutorError("invalid", `"${plan.title}" is not open yet.`);
  const missing = isPassed(learner, topic) || isOpen(learner, plan) ? undefined : missingFor(learner, plan);
  if (missing !== undefined) {
    throw new TutorError("invalid", `Complete "${room.syllabus.topics.get(missing)!.title}" before "${plan.title}".`);
  }
}
