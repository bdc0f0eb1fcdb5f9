import type { Question, Task } from "../../course/course.ts";
import { maxBy } from "../collections.ts";
import { isCompleted, isPassed, type Learner } from "../learner.ts";
import { isAhead, isUnlocked } from "../limits.ts";
import { isGraded, type Plan } from "../syllabus.ts";

// What is left of a topic to show or ask.

/** A question comes back only after this many other pages and questions. */
const GAP = 3;
const MOST_EXERCISES_OFFERED = 8;

export function meet(learner: Learner, question: string): void {
  learner.questions.set(question, { metAt: ++learner.clock, solved: learner.questions.get(question)?.solved ?? false });
}

/** New, with a fresh variant, or missed a while ago. In a completed topic, those got right come back too. */
function isDue(learner: Learner, question: Question): boolean {
  const record = learner.questions.get(question.id);
  if (!record) return true;
  if (question.variables) return true;
  return (!record.solved || isPassed(learner, question.topic)) && learner.clock - record.metAt >= GAP;
}

/** What can be asked as one: a check, or an exercise with its steps. */
type Item = Question | Task;

const partsOf = (item: Item): Question[] => ("questions" in item ? item.questions.filter(isGraded) : [item]);
const isNew = (learner: Learner, item: Item): boolean => !learner.questions.has(partsOf(item)[0]!.id);
const isAnyDue = (learner: Learner, item: Item): boolean => partsOf(item).some((part) => isDue(learner, part));

/** Unsolved before solved, and then the one met longest ago. */
function staleness(learner: Learner, item: Item): number {
  const records = partsOf(item).map(({ id }) => learner.questions.get(id));
  const unsolved = records.some((record) => !record?.solved);
  return (unsolved ? learner.clock : 0) - (records[0]?.metAt ?? 0);
}

/** What `after` holds back counts too, as the way to it is open. */
export function hasFreshMaterial(learner: Learner, plan: Plan): boolean {
  const isUnseen = ({ id }: Task): boolean => !learner.shown.has(id);
  return (
    plan.questions.some((question) => isDue(learner, question)) ||
    plan.pages.some(isUnseen) ||
    plan.needed.some(isUnseen)
  );
}

/**
 * Checks go in the author's order, whatever page came before, so that they judge all pages alike. When they run out,
 * any exercise can serve. `any` waives the gap, but not the author's `after`.
 */
export function nextCheck(learner: Learner, plan: Plan, which: "due" | "any"): Question | undefined {
  const unlocked = [...plan.checks, ...plan.exercises].filter((item) => isUnlocked(learner, item));
  const item =
    unlocked.find((item) => isNew(learner, item)) ??
    maxBy(
      unlocked.filter((item) => which === "any" || isAnyDue(learner, item)),
      (item) => staleness(learner, item),
    );
  return item && "questions" in item ? item.questions[0] : item;
}

/** In the author's order. Exercises met before are offered only once the new ones have run out. */
export function offerableTasks(learner: Learner, plan: Plan): Task[] {
  const completed = isCompleted(learner, plan.id);
  if ((plan.questions.length === 0 && !completed) || isHeldBack(learner, plan)) {
    return plan.tasks.filter((task) => isAhead(learner, task));
  }
  const isExercise = (task: Task): boolean => task.questions.some(isGraded);
  // Nobody is asked for the same piece of writing twice, unless they come back by choice.
  const isWritten = (task: Task): boolean => task.questions.length > 0 && learner.shown.has(task.id) && !completed;
  const pick = (wanted: (exercise: Task) => boolean): Task[] => {
    let room = MOST_EXERCISES_OFFERED;
    return plan.tasks.filter(
      (task) =>
        isUnlocked(learner, task) && (isExercise(task) ? room > 0 && wanted(task) && room-- > 0 : !isWritten(task)),
    );
  };
  // Where there are checks to measure with, an exercise is worth repeating for what it teaches.
  if (plan.checks.length > 0) return pick(() => true);
  const fresh = pick((exercise) => isNew(learner, exercise));
  return fresh.some(isExercise) ? fresh : pick((exercise) => isAnyDue(learner, exercise));
}

/** The only new questions wait on `after`, so going over old ground would lead nowhere. */
function isHeldBack(learner: Learner, { checks, exercises }: Plan): boolean {
  const isLocked = (item: Item): boolean => !isUnlocked(learner, item);
  if (!checks.some(isLocked) && !exercises.some(isLocked)) return false;
  return [...checks, ...exercises].every((item) => isLocked(item) || !isNew(learner, item));
}
