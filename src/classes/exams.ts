import type { ExamSet } from "../teaching/events.ts";
import { type ExamSwitches, examSwitches } from "../teaching/exam/switches.ts";
import { recordOf } from "../teaching/learner.ts";
import { type ClassState, sittingOf } from "./class-state.ts";
import type { Gradebook } from "./gradebook.ts";
import type { School } from "./school.ts";

export interface ExamRow extends ExamSwitches {
  topic: string;
  title: string;
  handedIn: number;
  sittingNow: number;
  average?: number;
}

export function listExams({ room, members }: ClassState, { topics, learners }: Gradebook): ExamRow[] {
  return topics.flatMap(({ id, title }) => {
    const plan = room.syllabus.topics.get(id)!;
    if (!plan.examRules) return [];
    const scores = learners.flatMap((row) => recordOf(members.get(row.id)!.learner, id).score ?? []);
    return {
      topic: id,
      title,
      ...examSwitches(room, plan),
      handedIn: scores.length,
      sittingNow: learners.filter((row) => sittingOf(members.get(row.id)!.learner)?.topic === id).length,
      average: scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : undefined,
    };
  });
}

export function setExam(school: School, classId: string, change: Omit<ExamSet, "type" | "at">): Promise<void> {
  return school.withClass(classId, (state, trx) =>
    state.setExam(trx, { type: "exam-set", ...change, at: school.now() }),
  );
}
