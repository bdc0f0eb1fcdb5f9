import { apply } from "../apply.ts";
import type { Situation } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import type { Completed, HandedIn, LessonEvent, Responded } from "../events.ts";
import { tally } from "../exam/sitting.ts";
import { isCompleted } from "../learner.ts";
import type { Correction, Recredited, Remarked } from "./facts.ts";

/** A log's corrections. A replay must know them all beforehand, as each takes effect at the event that it names. */
export class Corrections {
  /** By the number of the event corrected, oldest first. */
  protected readonly marks = new Map<number, Remarked[]>();
  readonly #credits = new Map<number, Map<string, Recredited>>();

  add(fact: Correction): void {
    if (fact.type === "remarked") getOrCreate(this.marks, fact.event, () => []).push(fact);
    else getOrCreate(this.#credits, fact.event, () => new Map()).set(fact.topic, fact);
  }

  /** Applies an event as it now stands, and any credit that it has since been found to earn. */
  apply(situation: Situation, number: number, event: LessonEvent): void {
    const credits = this.#credits.get(number);
    if (event.type !== "completed") apply(situation.room, situation.learner, this.amend(number, event));
    else if (!credits?.has(event.topic)) this.credit(situation, number, event);
    for (const { learner, topic, as } of credits?.values() ?? []) {
      if (as) this.credit(situation, number, { type: "completed", learner, at: event.at, topic, as });
    }
  }

  amend<Event extends LessonEvent>(number: number, event: Event): Event {
    const marks = this.marks.get(number);
    if (!marks) return event;
    return (event.type === "handed-in" ? amendExam(event, marks) : amendAnswer(event as Responded, marks)) as Event;
  }

  protected credit({ room, learner }: Situation, _number: number, event: Completed): void {
    if (!isCompleted(learner, event.topic)) apply(room, learner, event);
  }
}

function amendAnswer(event: Responded, marks: Remarked[]): Responded {
  const { verdict, credit } = marks.at(-1)!;
  if (verdict === event.verdict && credit === event.credit) return event;
  const { skip, ...response } = event.response;
  return { ...event, verdict, credit, amended: true, response: { answer: "", ...response } };
}

function amendExam(event: HandedIn, remarks: Remarked[]): HandedIn {
  let { marks, score, score: kept } = event;
  for (const { question, verdict, credit, lowers } of remarks) {
    const before = score;
    marks = marks.map((mark) => (mark.question === question ? { ...mark, right: verdict === "right", credit } : mark));
    score = tally(marks).score;
    // Lowering takes this question's points, and none that an earlier correction let the learner keep.
    kept = Math.max(score, lowers ? kept - Math.max(0, before - score) : kept);
    if (kept - score < 1e-9) kept = score;
  }
  return { ...event, marks, score, kept };
}
