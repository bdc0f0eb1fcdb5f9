import { creditFor } from "./assignments/grade.ts";
import { mergeAllotments } from "./comparison/allot.ts";
import { editExam } from "./exam/record.ts";
import { editRecord, type Learner, recordOf, type TopicRecord } from "./learner.ts";

/** `learner` and `duplicate` are one person, who goes on as `learner`. */
export interface Merged {
  type: "merged";
  learner: string;
  duplicate: string;
  at: number;
}

/** The survivor gets the credit and best scores of both. The class model has learned from both already. */
export function absorb(survivor: Learner, original: Learner): void {
  const duplicate = structuredClone(original);
  for (const [topic, theirs] of duplicate.topics) {
    const gains = bestGains([survivor, duplicate], topic);
    const credit = Math.max(creditFor(survivor, topic), creditFor(duplicate, topic));
    const ours = editRecord(survivor, topic);
    if (theirs.completed && !ours.completed) {
      Object.assign(ours, { completed: theirs.completed, skipped: false, reopened: false, restsUntil: undefined });
      survivor.completions++;
      for (const part of ["beliefs", "diagnoses"] as const) survivor[part].delete(topic);
    }
    if (theirs.skipped && !ours.completed) ours.skipped = true;
    // Either may have completed the topic, for full credit, before it had an exam.
    if ((theirs.score ?? ours.score) !== undefined) ours.score = credit;
    if (gains.length > 0) ours.gains = gains;
    ours.progress = Math.max(ours.progress, theirs.progress);
  }
  // The sittings of both count, so joining twice is no way to a further retake.
  for (const [topic, { results }] of duplicate.exams) editExam(survivor, topic).results.push(...results);
  // A belief is dated by its learner's count of answers. It stays as long ago as it was.
  for (const belief of duplicate.beliefs.values()) belief.lastAt += survivor.form.answers - duplicate.form.answers;
  // A belief names the weights that it rests on, so they come with it.
  for (const part of ["beliefs", "weights", "diagnoses", "memories", "questions", "shown"] as const) {
    const ours: Map<string, unknown> = survivor[part];
    for (const [key, value] of duplicate[part]) if (!ours.has(key)) ours.set(key, value);
  }
  const allotment = mergeAllotments(survivor.allotment, duplicate.allotment);
  if (allotment) survivor.allotment = allotment;
  survivor.context ??= duplicate.context;
  survivor.clock = Math.max(survivor.clock, duplicate.clock);
  survivor.waiting = true;
}

/** At any due date, the survivor has what the better of the two had by then. */
function bestGains(learners: Learner[], topic: string): NonNullable<TopicRecord["gains"]> {
  const gainsOf = (learner: Learner): NonNullable<TopicRecord["gains"]> => recordOf(learner, topic).gains ?? [];
  const creditBy = (learner: Learner, time: number): number =>
    gainsOf(learner).reduce((left, { at, credit }) => (at > time ? left - credit : left), creditFor(learner, topic));
  const bestBy = (time: number): number => Math.max(...learners.map((learner) => creditBy(learner, time)));
  const times = [...new Set(learners.flatMap(gainsOf).map(({ at }) => at))].sort((a, b) => a - b);
  return times
    .map((at, index) => ({ at, credit: bestBy(at) - bestBy(times[index - 1] ?? Number.NEGATIVE_INFINITY) }))
    .filter(({ credit }, index) => credit > 0 || index === 0);
}
