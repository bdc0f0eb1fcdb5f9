import { afterAttempt, openTask, stillExists } from "../attempts.ts";
import type { Situation } from "../classroom.ts";
import type { ExamResultMove, ExamStartMove, Move, OfferMove, OfferOption, Responded } from "../events.ts";
import { recordOf } from "../learner.ts";
import { inAuthorsOrder, rescaled } from "../options.ts";
import { draw, type Random } from "../random.ts";
import { nextPinned, onlyPinned } from "../steering/pins.ts";
import type { Plan } from "../syllabus.ts";
import { adviserOf, examPlanOf } from "./adviser.ts";
import type { ExamPlan } from "./policy.ts";
import { examOf, isOver, pathOf } from "./record.ts";
import { firstQuestion, isLate, questionAt } from "./sitting.ts";
import { examSwitches } from "./switches.ts";

type Allowed = ReturnType<ExamPlan["allowedAfter"]>;

export function nextMove(situation: Situation, plan: Plan, random: Random): Move {
  const { learner } = situation;
  const record = examOf(learner, plan.id);
  const { sitting, studying, results } = record;
  const question = sitting && questionAt(plan, sitting, sitting.inView);
  if (question) return question;
  if (isOver(record)) return resultOf(situation, plan);
  const task = plan.tasks.find(({ id }) => id === studying?.task);
  if (task) return studying?.move && stillExists(plan, studying.move) ? studying.move : openTask(task, plan.id);

  const allowed = allowedNow(situation, plan);
  // A policy knows only paths to a first sitting.
  const options = results.length > 0 ? [] : advice(situation, plan, allowed, random);
  if (options.length > 0) return offer(plan, options, draw(options, random).task, allowed);
  return allowed.exam ? announce(situation, plan, false) : offerInOrder(plan, allowed);
}

export function followUp(situation: Situation, plan: Plan, responded: Responded): Move | undefined {
  const { room, learner } = situation;
  const { move } = learner.step!;
  const { response, at } = responded;
  if (response.test) return announce(situation, plan, true);
  if (response.more) return { ...offerInOrder(plan, allowedNow(situation, plan)), asked: true };
  if (move.type === "exam-start") return firstQuestion(situation, plan, at);
  if (move.type === "question") return afterAttempt(room.syllabus, move, responded);
  const { sitting } = examOf(learner, plan.id);
  if (move.type !== "exam-question" || !sitting || sitting.finished || isLate(sitting.deadline, at)) return undefined;
  const number = response.goto ?? move.paper.findIndex(({ question }) => question === move.question) + 2;
  return questionAt(plan, sitting, move.paper[number - 1]!.question);
}

export function resultOf({ room, learner }: Situation, plan: Plan): ExamResultMove {
  const { results } = examOf(learner, plan.id);
  const { solutions, retakes } = examSwitches(room, plan);
  const best = recordOf(learner, plan.id).score!;
  const retakesLeft = Math.max(0, retakes + 1 - results.length);
  return {
    type: "exam-result",
    topic: plan.id,
    sitting: results.length,
    ...results.at(-1)!,
    best,
    solutions,
    retakesLeft,
  };
}

function allowedNow({ room, learner }: Situation, plan: Plan): Allowed {
  return examPlanOf(room, plan).allowedAfter(examOf(learner, plan.id).steps.map(({ task }) => task));
}

/** What the teacher's switches say, or else the policy, less anything that the limits forbid. */
function advice(situation: Situation, plan: Plan, allowed: Allowed, random: Random): OfferOption[] {
  const { room, learner } = situation;
  const pinned = nextPinned(situation, plan, allowed.materials);
  if (pinned) return onlyPinned(pinned);
  if (room.steering.inOrder) return inAuthorsOrder(allowed.materials);
  const { policy, memory, exam } = adviserOf(room, plan, "decide");
  const ids = new Set(allowed.materials.map(({ id }) => id));
  return rescaled(policy.advise(memory, exam, pathOf(learner, plan.id), random).filter(({ task }) => ids.has(task)));
}

function offer(plan: Plan, options: OfferOption[], suggested: string, { exam }: Allowed): OfferMove {
  return { type: "offer", topic: plan.id, options, suggested, ...(exam && { examAllowed: true }) };
}

function offerInOrder(plan: Plan, allowed: Allowed): OfferMove {
  const options = inAuthorsOrder(allowed.materials);
  return offer(plan, options, options[0]!.task, allowed);
}

function announce(situation: Situation, plan: Plan, early: boolean): ExamStartMove {
  const sitting = examOf(situation.learner, plan.id).results.length + 1;
  const moreAllowed = allowedNow(situation, plan).materials.length > 0;
  return { type: "exam-start", topic: plan.id, sitting, early, moreAllowed };
}
