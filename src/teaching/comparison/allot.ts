import type { Classroom, Situation } from "../classroom.ts";
import { isCompleted } from "../learner.ts";
import { seededRandom, shuffled } from "../random.ts";
import type { Allotted, Half } from "./facts.ts";

/** A learner's half, and what has been measured of them since. Days count from the start of the split. */
export interface Allotment {
  half: Half;
  at: number;
  /** The topics that they had completed by then, which neither policy can claim. */
  before: Set<string>;
  msByDay: Map<number, number>;
  /** Over the pages and questions that they stayed with. A question's stated time is a minute. */
  pace: { takenMs: number; statedMs: number };
  /** By topic. */
  completedOn: Map<string, number>;
  /** The completed topics whose common questions are yet to be asked. */
  owed: Map<string, { at: number; completions: number }>;
  /** The first mark, at most 1, by common question or by exam topic. */
  marks: Map<string, { day: number; mark: number }>;
}

/** In a random order, each newcomer goes to the smaller half, or by a coin if there is none. */
export function allot({ seed }: Classroom, newcomers: string[], allotted: Half[], at: number): Allotted[] {
  const random = seededRandom(`${seed} halves ${at} ${newcomers.join()}`);
  let lead = allotted.reduce<number>((total, half) => total + (half === 0 ? 1 : -1), 0);
  return shuffled(newcomers, random).map((learner) => {
    const half = lead > 0 || (lead === 0 && random() < 0.5) ? 1 : 0;
    lead += half === 0 ? 1 : -1;
    return { type: "allotted", learner, half, at };
  });
}

export function applyAllotted({ room: { model }, learner }: Situation, { half, at }: Allotted): void {
  // The other half would never see them sit an exam that they have begun to study for, and so take them for absent.
  const { awaited } = (half === 0 ? model.split!.second! : model).exams;
  for (const topic of learner.exams.keys()) awaited.delete(`${learner.id} ${topic}`);
  const before = new Set([...learner.topics.keys()].filter((topic) => isCompleted(learner, topic)));
  learner.allotment = {
    half,
    at,
    before,
    msByDay: new Map(),
    pace: { takenMs: 0, statedMs: 0 },
    completedOn: new Map(),
    owed: new Map(),
    marks: new Map(),
  };
}

/** One person counts once, in the half that they were given first, so joining again is no way to change halves. */
export function mergeAllotments(ours?: Allotment, theirs?: Allotment): Allotment | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  const [first, later] = theirs.at < ours.at ? [theirs, ours] : [ours, theirs];
  for (const [day, ms] of later.msByDay) first.msByDay.set(day, ms + (first.msByDay.get(day) ?? 0));
  return {
    ...first,
    before: new Set([...first.before, ...later.before]),
    completedOn: new Map([...later.completedOn, ...first.completedOn]),
    owed: new Map([...later.owed, ...first.owed]),
    marks: new Map([...later.marks, ...first.marks]),
  };
}
