import { getOrCreate, sum } from "../../teaching/collections.ts";
import type { Mark } from "../../teaching/events.ts";
import { examOf } from "../../teaching/exam/record.ts";
import type { Learner } from "../../teaching/learner.ts";
import type { Plan } from "../../teaching/syllabus.ts";
import { type Evidence, trailOf } from "../evidence.ts";
import { averageOf } from "./averages.ts";
import type { ExamStops } from "./views.ts";

const pointsOf = (marks: Mark[]): number => sum(marks.map(({ points }) => points));

/** What each learner had gone through when they first sat the exam. */
function stopsOf(evidence: Evidence, plan: Plan, sitters: Learner[]): ExamStops {
  const materials = new Map(plan.tasks.map(({ id, title }) => [id, { id, title, learners: 0 }]));
  const scores = new Map<number, number[]>();
  for (const learner of sitters) {
    const marks = examOf(learner, plan.id).results[0]?.marks;
    const { attempts, viewings, resets } = trailOf(evidence, learner.id);
    const from = resets.get(plan.id) ?? 0;
    const sat = attempts.find(({ topic, purpose, event }) => topic === plan.id && purpose === "exam" && event > from);
    if (!marks || !sat) continue;
    const before = viewings.filter(({ task, event }) => event > from && event < sat.event && materials.has(task));
    const seen = new Set(before.map(({ task }) => task));
    for (const task of seen) materials.get(task)!.learners++;
    getOrCreate(scores, seen.size, () => []).push(pointsOf(marks.filter(({ right }) => right)) / pointsOf(marks));
  }
  const stops = [...scores]
    .sort(([a], [b]) => a - b)
    .map(([materials, values]) => ({ materials, learners: values.length, score: averageOf(values, 1) }));
  return { id: plan.id, title: plan.title, materials: [...materials.values()], stops };
}

export function examStops(evidence: Evidence): ExamStops[] {
  const sitters = new Map<string, Learner[]>();
  for (const { learner } of evidence.members.values())
    for (const exam of learner.exams.keys()) getOrCreate(sitters, exam, () => []).push(learner);
  const exams = evidence.room.syllabus.plans.filter(({ goal }) => goal === "exam");
  return exams.map((plan) => stopsOf(evidence, plan, sitters.get(plan.id) ?? []));
}
