import { isCompleted } from "../../teaching/learner.ts";
import { type Evidence, shared } from "../evidence.ts";
import { easeOf, type Sheet, type Tally, talliesOf } from "./tally.ts";

// How well a learner does apart from one question.

/** By learner: how many more they got right than the class would have, on the same questions. */
export const surplusesOf = shared((evidence) => {
  const surpluses = new Map<Sheet, number>();
  for (const sheet of talliesOf(evidence).sheets) {
    const { attempts, tallies } = sheet;
    surpluses.set(
      sheet,
      attempts.reduce((sum, { right }, index) => sum + Number(right) - easeOf(tallies[index]!), 0),
    );
  }
  return surpluses;
});

/** A learner's first few answers say little, so their surplus is spread over this many more. */
export const STEADYING = 6;
const NEIGHBOURS = 2;
const [BEFORE, AFTER, ELSEWHERE] = [0.7, 1, 4];

/**
 * For each answer to a question, roughly the log-odds that its learner knew the topic, by their other answers. Only a
 * fixed number on either side count, as a miss itself brings more questions. For the same reason, one who completed the
 * topic before they were asked counts as right: leaving them out would make any key look worse than it is.
 */
export function strengthsAt(evidence: Evidence, tally: Tally): number[] {
  return tally.attempts.map((attempt, index) => {
    const sheet = tally.sheets[index]!;
    const marks: number[] = [];
    let [at, surplus, others] = [0, 0, STEADYING];
    sheet.attempts.forEach((other, place) => {
      if (other === attempt) at = marks.length;
      else if (other.topic === attempt.topic) marks.push(other.right ? 0.5 : -0.5);
      if (other === attempt || (other.topic === attempt.topic && other.purpose !== "exam")) return;
      surplus += Number(other.right) - easeOf(sheet.tallies[place]!);
      others++;
    });
    const plan = evidence.room.syllabus.topics.get(attempt.topic);
    const spared =
      plan && isCompleted(evidence.members.get(sheet.id)!.learner, plan.id)
        ? plan.questions.length - marks.length - 1
        : 0;
    for (let added = 0; added < Math.min(spared, NEIGHBOURS); added++) marks.push(0.5);
    const total = (from: number, to: number): number => marks.slice(Math.max(0, from), to).reduce((a, b) => a + b, 0);
    return BEFORE * total(at - NEIGHBOURS, at) + AFTER * total(at, at + NEIGHBOURS) + (ELSEWHERE * surplus) / others;
  });
}
