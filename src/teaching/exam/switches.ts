import { TutorError } from "../../error.ts";
import type { Classroom } from "../classroom.ts";
import type { ExamSet } from "../events.ts";
import type { Plan } from "../syllabus.ts";

export type ExamSwitches = Required<Pick<ExamSet, "solutions" | "retakes">>;

/** As they stand for this class: the teacher's word, or else the course's. */
export function examSwitches(room: Classroom, { id, examRules }: Plan): ExamSwitches {
  const set = room.model.exams.switches.get(id);
  return {
    solutions: set?.solutions ?? examRules!.solutions === "at-once",
    retakes: set?.retakes ?? examRules!.retakes,
  };
}

/** Call this before logging an `ExamSet`. */
export function checkExamSet({ syllabus }: Classroom, { topic, solutions = false, retakes = 0 }: ExamSet): void {
  if (!syllabus.topics.get(topic)?.examRules) throw new TutorError("not-found", `This course has no exam "${topic}".`);
  if (typeof solutions !== "boolean") throw new TutorError("invalid", "solutions must be true or false.");
  if (!Number.isInteger(retakes) || retakes < 0)
    throw new TutorError("invalid", "retakes must be a whole number from 0 up.");
}

export function applyExamSet(room: Classroom, { topic, solutions, retakes }: ExamSet): void {
  const { switches } = room.model.exams;
  const before = switches.get(topic);
  switches.set(topic, { solutions: solutions ?? before?.solutions, retakes: retakes ?? before?.retakes });
}
