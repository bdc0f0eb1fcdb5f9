import type { Task } from "../course/course.ts";
import { TutorError } from "../error.ts";
import type { Db } from "../store/tables.ts";
import type { QuestionSet } from "../teaching/marks/facts.ts";
import { lastOfItsKind, showsMissing, withoutPaused } from "../teaching/marks/pause.ts";
import { isRepinned, pinObstacle } from "../teaching/steering/pins.ts";
import {
  applyFlip,
  type Flip,
  isOn,
  type PageState,
  pagesThatAre,
  type Steered,
} from "../teaching/steering/steering.ts";
import type { Plan, Syllabus } from "../teaching/syllabus.ts";
import { checkTeaches, type Staff } from "./access.ts";
import type { ClassState } from "./class-state.ts";
import { topicNamed } from "./marks/names.ts";
import { audit } from "./people/audit.ts";
import type { School } from "./school.ts";

interface Switches {
  mayChange: boolean;
  frozen: boolean;
  inOrder: boolean;
  pages: { task: string; title: string; topic: { id: string; title: string }; state: PageState; inForce: boolean }[];
}

/** Turning each switch off, and on, in the audit trail's words. */
const DEEDS: Record<Flip["switch"], [string, string]> = {
  pinned: ["unpinned a page", "pinned a page"],
  paused: ["resumed a page", "paused a page"],
  frozen: ["let the tutor learn again", "froze the tutor's learning"],
  inOrder: ["let the tutor choose again", "went back to the author's order"],
};

export function readSwitches(school: School, staff: Staff): Promise<Switches> {
  return school.withClass(staff.class.id, async (state, trx) => {
    const { steering, syllabus: taught } = state.room;
    const { syllabus: whole } = await school.versions.get(trx, taught.version);
    const pages = [...whole.tasks.values()].flatMap((task) => {
      const held = pausedSteps(state, task).length > 0 ? "paused" : steering.pages.get(task.id);
      if (!held) return [];
      const plan = planShowing(taught, task.id);
      const inForce = held === "paused" ? !plan : !pinObstacle(steering, plan!);
      return { task: task.id, title: task.title, topic: topicNamed(whole, task.topic), state: held, inForce };
    });
    return { mayChange: staff.role !== "assistant", frozen: steering.frozen, inOrder: steering.inOrder, pages };
  });
}

/** Asking for what already holds logs nothing. */
export function flipSwitch(school: School, staff: Staff, flip: Flip): Promise<void> {
  checkTeaches(staff);
  return school.withClass(staff.class.id, async (state, trx) => {
    const { syllabus: whole } = await school.versions.get(trx, state.room.syllabus.version);
    const task = "task" in flip ? checkedTask(state, whole, flip) : undefined;
    const stamp = { by: staff.session.name, at: school.now() };
    const facts: (Steered | QuestionSet)[] = [];
    if (isOn(state.steering, flip) !== flip.on) facts.push({ type: "steered", ...flip, ...stamp });
    for (const question of task && flip.switch === "paused" && !flip.on ? pausedSteps(state, task) : [])
      facts.push({ type: "question-set", question, to: "resumed", ...stamp });
    if (facts.length === 0) return;
    await state.append(trx, facts);
    await audit(trx, staff, { action: DEEDS[flip.switch][Number(flip.on)]!, detail: task?.id });
  });
}

/** An exercise is out of lessons while any of its questions is paused. */
const pausedSteps = ({ questions }: ClassState, task: Task): string[] =>
  task.questions.flatMap(({ id }) => (questions.paused.has(id) ? id : []));

const planShowing = ({ plans }: Syllabus, task: string): Plan | undefined =>
  plans.find(({ tasks }) => tasks.some(({ id }) => id === task));

function checkedTask(state: ClassState, whole: Syllabus, flip: Extract<Flip, { task: string }>): Task {
  const task = whole.tasks.get(flip.task);
  if (!task) throw new TutorError("not-found", `This course has no page or exercise "${flip.task}".`);
  if (!flip.on) return task;
  const wanted = structuredClone(state.steering);
  applyFlip(wanted, flip);
  const pages = pagesThatAre(wanted, "paused");
  if (flip.switch === "paused") {
    const last = lastOfItsKind(whole, [...state.questions.paused, ...pages], task.id);
    if (!last) return task;
    const { title } = topicNamed(whole, task.topic);
    throw new TutorError("invalid", `"${title}" would have no ${last} left. Edit this one, or add another first.`);
  }
  const plan = planShowing(withoutPaused(whole, state.questions.paused, pages), task.id);
  const obstacle = plan ? pinObstacle(wanted, plan) : "One of its questions is paused. Resume it first.";
  if (obstacle) throw new TutorError("invalid", `This cannot be pinned. ${obstacle}`);
  return task;
}

export async function foldSteered(state: ClassState, fact: Steered, db: Db): Promise<void> {
  applyFlip(state.steering, fact);
  if (!("task" in fact)) return;
  await state.teach(db, state.room.syllabus.version);
  for (const [id, { learner }] of state.members) {
    const move = learner.step?.move;
    if (!move || !(showsMissing(state.room.syllabus, move) || isRepinned(state.situation(id), move))) continue;
    learner.waiting = true;
    state.noteChanged(id);
  }
}
