import type { Task } from "../../course/course.ts";
import { mayWorkOn } from "../assignments/release.ts";
import { ask } from "../attempts.ts";
import type { Situation } from "../classroom.ts";
import type { Move, OfferMove, OfferOption } from "../events.ts";
import { isCompleted, type Learner, recordOf } from "../learner.ts";
import { isAhead, isUnlocked } from "../limits.ts";
import { inAuthorsOrder, rescaled } from "../options.ts";
import { draw, type Random } from "../random.ts";
import { nextPinned, onlyPinned } from "../steering/pins.ts";
import type { Plan } from "../syllabus.ts";
import { isOpen, suspectedPrerequisite, wasJustSetAside } from "./agenda.ts";
import { hasFreshMaterial, nextCheck, offerableTasks } from "./material.ts";
import { chooserOf, policyOf } from "./policies.ts";
import { provenBy } from "./standing.ts";

/** Above this, one more check is expected to save more time than it takes. */
const WORTH_CHECKING = 0.3;
/** A learner who misses this many checks gets more teaching, however many they got right in between. */
const MOST_MISSES = 3;
/** If this many have not settled it, the learner probably knows part, and another page is the quicker way. */
const MOST_CHECKS = 8;

export function stay(situation: Situation, plan: Plan, random: Random): Move | undefined {
  const { learner } = situation;
  if (!isOpen(learner, plan) || wasJustSetAside(learner, plan)) return undefined;
  if (nextPinned(situation, plan) || requiredNow(situation, plan).length > 0) return teach(situation, plan, random);
  const { reopened, reopenedFor } = recordOf(learner, plan.id);
  const check = isInDoubt(situation, plan) && nextCheck(learner, plan, "due");
  if (check) return ask(check, reopenedFor === undefined ? "check" : "recheck");
  const suspect = suspectedPrerequisite(situation, plan);
  if (suspect) return ask(nextCheck(learner, suspect, "any")!, "recheck");
  return reopened || staysByChoice(learner, plan) ? teach(situation, plan, random) : undefined;
}

export function choose(situation: Situation, open: Plan[], random: Random): Move {
  return teach(situation, chooserOf(situation.room, open[0]!).chooseTopic(situation, open, random), random);
}

/** A topic that the learner picked is kept until its material runs out, and always for one step. */
function staysByChoice(learner: Learner, plan: Plan): boolean {
  if (!learner.chosen) return false;
  const { move } = learner.step!;
  const justChose = !("topic" in move) || move.topic !== plan.id;
  return justChose || !learner.beliefs.has(plan.id) || hasFreshMaterial(learner, plan);
}

/** Checks follow each page, and go on for as long as the learner may well know the topic. */
function isInDoubt({ room, learner }: Situation, plan: Plan): boolean {
  const { untested, streak, recentAnswers, recentMisses, reopened, reopenedFor } = recordOf(learner, plan.id);
  const last = learner.step?.move;
  if (policyOf(room, plan).showsEverything && plan.tasks.some(({ id }) => !learner.shown.has(id))) return false;
  // With no checks, the next exercise offered is the test.
  if (plan.checks.length === 0 && last?.type !== "page") {
    return streak > 0 && !(last?.type === "question" && last.purpose === "exercise");
  }
  if (recentAnswers >= MOST_CHECKS) return false;
  if (untested || streak > 0) return true;
  const practising = reopened && reopenedFor === undefined;
  return !practising && recentMisses < MOST_MISSES && (learner.beliefs.get(plan.id)?.known ?? 0) > WORTH_CHECKING;
}

/** The required tasks that may come next, once they are all that stands between the learner and the credit. */
function requiredNow(situation: Situation, plan: Plan): Task[] {
  const { learner } = situation;
  const ahead = plan.needed.filter((task) => isAhead(learner, task));
  if (ahead.length === 0 || plan.questions.length === 0 || isCompleted(learner, plan.id)) return [];
  return provenBy(situation, plan) ? ahead : [];
}

function teach(situation: Situation, plan: Plan, random: Random): Move {
  const { room, learner } = situation;
  const pinned = nextPinned(situation, plan);
  if (pinned) return offer(situation, onlyPinned(pinned), random);
  const required = requiredNow(situation, plan);
  if (required.length > 0) return offer(situation, inAuthorsOrder(required), random);
  const policy = chooserOf(room, plan);
  const tasks = offerableTasks(learner, plan);
  const untouched = !learner.beliefs.has(plan.id) && plan.checks.some((check) => isUnlocked(learner, check));
  if (tasks.length === 0 || (untouched && policy.pretests?.(situation, plan, random))) {
    return ask(nextCheck(learner, plan, "any")!, plan.checks.length > 0 ? "check" : "exercise");
  }
  // A page has been read and no question is due: asking early beats reading on for ever.
  const early =
    recordOf(learner, plan.id).untested && !hasFreshMaterial(learner, plan) && nextCheck(learner, plan, "any");
  return early
    ? ask(early, "check")
    : offer(situation, withinLimits(situation, policy.advise(situation, plan, tasks), tasks), random);
}

/** A policy may add tasks of its own. Those that `after`, the assignments or a pin hold back are dropped. */
function withinLimits(situation: Situation, advised: OfferOption[], tasks: Task[]): OfferOption[] {
  const allowed = advised.filter((option) => {
    const task = situation.room.syllabus.tasks.get(option.task)!;
    const pinned = nextPinned(situation, situation.room.syllabus.topics.get(task.topic)!) ?? task;
    return task.id === pinned.id && isUnlocked(situation.learner, task) && mayWorkOn(situation, task.topic);
  });
  if (allowed.length === advised.length) return advised;
  const options = rescaled(allowed);
  return options.length > 0 ? options : inAuthorsOrder(tasks);
}

function offer({ room }: Situation, options: OfferOption[], random: Random): OfferMove {
  const suggested = draw(options, random).task;
  return { type: "offer", topic: room.syllabus.tasks.get(suggested)!.topic, options, suggested };
}
