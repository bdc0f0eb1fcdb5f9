import { gradeOf, standingIn } from "./assignments/grade.ts";
import { mayWorkOn, situationAt } from "./assignments/release.ts";
import { scheduleOf } from "./assignments/schedule.ts";
import type { MyAssignment } from "./assignments/views.ts";
import type { Classroom } from "./classroom.ts";
import { isDetour } from "./detours/detour.ts";
import type { FinishLine, Move } from "./events.ts";
import { goalOf } from "./goals.ts";
import { type Learner, recordOf } from "./learner.ts";
import { isOpen } from "./mastery/agenda.ts";
import { countDue, isDue } from "./review/topics.ts";
import type { Plan } from "./syllabus.ts";
import type { Progress } from "./views.ts";

export function countCompleted({ syllabus }: Classroom, learner: Learner): number {
  let count = 0;
  for (const [topic, { completed }] of learner.topics) if (completed && syllabus.topics.has(topic)) count++;
  return count;
}

/** Each bar is a high-water mark. The course's is counted again only when it can have changed. */
export function finishLine(room: Classroom, learner: Learner, move: Move, recount: boolean): FinishLine {
  const before = learner.step?.progress.course ?? 0;
  const course = recount ? Math.max(before, countCompleted(room, learner) / room.syllabus.plans.length || 0) : before;
  if (move.type === "intake") return { course, topic: 0 };
  if (move.type === "done") return { course, topic: move.reason === "complete" ? 1 : 0 };
  const plan = room.syllabus.topics.get(move.topic)!;
  const near = isDetour(move) ? 0 : Math.round(100 * goalOf(plan).nearness(learner, plan)) / 100;
  return { course, topic: Math.max(recordOf(learner, move.topic).progress, near) };
}

export function viewProgress(room: Classroom, learner: Learner, at: number): Progress {
  const { course, plans } = room.syllabus;
  const situation = situationAt(room, learner, at);
  const grading = gradeOf(room, learner);
  return {
    completed: countCompleted(room, learner),
    total: plans.length,
    grade: grading.share,
    grading,
    timeZone: scheduleOf(room).timeZone,
    assignments: viewAssignments(room, learner, at),
    reviewDue: countDue({ room, learner }, at),
    folders: course.folders.map(({ id, title, parent }) => ({ id, title, parent })),
    topics: plans.map((plan) => ({
      id: plan.id,
      title: plan.title,
      folder: plan.folder,
      requires: plan.requires,
      status: mayWorkOn(situation, plan.id) ? statusOf(learner, plan) : "locked",
      closed: !mayWorkOn(situation, plan.id),
      due: isDue({ room, learner }, plan, at),
      goal: plan.goal,
      score: recordOf(learner, plan.id).score,
      progress: recordOf(learner, plan.id).progress,
    })),
  };
}

function viewAssignments(room: Classroom, learner: Learner, at: number): MyAssignment[] {
  const mine = scheduleOf(room).assignments.map((assignment) => {
    const { id, title, opens, lateCounts } = assignment;
    const topics = assignment.topics.filter((topic) => room.syllabus.topics.has(topic));
    return { id, title, topics, opens, lateCounts, ...standingIn(room, learner, assignment, at) };
  });
  const dueAt = ({ due }: MyAssignment): number => due?.at ?? Number.MAX_VALUE;
  return mine.filter(({ assigned }) => assigned > 0).sort((a, b) => dueAt(a) - dueAt(b));
}

export function statusOf(learner: Learner, plan: Plan): Progress["topics"][number]["status"] {
  const { completed, skipped, rests } = recordOf(learner, plan.id);
  if (completed) return completed;
  if (skipped) return "skipped";
  if (!isOpen(learner, plan)) return "locked";
  if (rests > 0) return "stuck";
  return learner.beliefs.has(plan.id) || recordOf(learner, plan.id).progress > 0 ? "started" : "open";
}
