import { DAY_MS } from "../../time.ts";
import { ask } from "../attempts.ts";
import type { Classroom, Situation } from "../classroom.ts";
import type { Move, QuestionMove } from "../events.ts";
import type { Decision } from "../goal.ts";
import { isCompleted } from "../learner.ts";
import { seededRandom, shuffled } from "../random.ts";
import { pagesThatAre } from "../steering/steering.ts";
import { isGraded, type Plan } from "../syllabus.ts";
import type { SplitStarted } from "./facts.ts";
import { dayOf } from "./split.ts";

// The questions on which the halves are compared. No policy chooses them, teaches with them, or learns from them.

/** A topic spares one of this many checks and exercises. */
export const ITEMS_PER_COMMON = 4;
const MOST_PER_TOPIC = 2;
/** A topic's are due after this many further topics, or after a day. */
const TOPICS_BETWEEN = 2;

export function drawCommon({ syllabus, seed, steering }: Classroom): SplitStarted["common"] {
  const drawFrom = (plan: Plan): string[] => {
    const items = [...plan.checks, ...plan.exercises];
    const needed = new Set([...plan.checks, ...plan.tasks].flatMap(({ after = [] }) => after));
    for (const pinned of pagesThatAre(steering, "pinned")) needed.add(pinned);
    const spare = items.filter((item) => !item.after && !needed.has(item.id) && !("required" in item));
    return shuffled(spare, seededRandom(`${seed} common ${plan.id}`))
      .slice(0, Math.min(MOST_PER_TOPIC, Math.floor(items.length / ITEMS_PER_COMMON)))
      .map((item) => ("questions" in item ? item.questions.find(isGraded)! : item).id);
  };
  return syllabus.plans
    .filter(({ goal }) => goal === "mastery")
    .map((plan): [string, string[]] => [plan.id, drawFrom(plan)])
    .filter(([, questions]) => questions.length > 0);
}

/** One that is paused, or that an edit has removed or made open, is dropped for both halves. */
export function commonOf({ model, syllabus }: Classroom, topic: string): string[] {
  return (model.split!.common.get(topic) ?? []).filter((id) => {
    const question = syllabus.questions.get(id)?.question;
    return question?.topic === topic && isGraded(question);
  });
}

export const isCommon = (move: Move): move is QuestionMove => move.type === "question" && move.common === true;

/**
 * A common question to ask in place of the tutor's next move, between two topics. Before a lesson ends, all that are
 * owed are asked: otherwise a policy whose learners finish, and so never return, would lose by it.
 */
export function commonQuestion({ room, learner }: Situation, next: Decision, at: number): QuestionMove | undefined {
  if (room.half === undefined || dayOf(room.model.split!, at) >= room.model.split!.days) return undefined;
  const { topic: inHand = "", step } = learner;
  const isLeaving = isCompleted(learner, inHand) && "topic" in next && next.topic !== inHand;
  if (!isLeaving && next.type !== "done") return undefined;
  const { owed, marks } = learner.allotment!;
  const due = [...owed]
    .filter(
      ([, since]) =>
        next.type === "done" || at - since.at >= DAY_MS || learner.completions - since.completions >= TOPICS_BETWEEN,
    )
    .flatMap(([topic]) => commonOf(room, topic).filter((id) => !marks.has(id)));
  if (due.length === 0) return undefined;
  const asked = step && isCommon(step.move) && marks.has(step.move.question) ? step.move.series!.number : 0;
  const series = { number: asked + 1, most: asked + due.length };
  return { ...ask(room.syllabus.questions.get(due[0]!)!.question, "review"), series, common: true };
}
