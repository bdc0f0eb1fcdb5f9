import type { Move } from "../../teaching/events.ts";
import { isCompleted, type Learner } from "../../teaching/learner.ts";
import type { Syllabus } from "../../teaching/syllabus.ts";
import { type ClassRecord, learnerNames } from "../classes.ts";
import type { School } from "../school.ts";
import type { Change, Changes } from "./views.ts";

export function whomItAffects(school: School, record: ClassRecord, changes: Change[]): Promise<Changes["classes"][0]> {
  const topics = [
    ...new Set(changes.flatMap(({ topic, how }) => (topic === undefined || how === "moved" ? [] : topic))),
  ];
  const altered = new Set(changes.filter(({ how }) => how === "changed" || how === "removed").map(({ id }) => id));
  return school.withClass(record.id, async ({ room, members }, trx) => {
    const names = await learnerNames(trx, record.id);
    const current = [...members].filter(([, { mergedInto }]) => mergedInto === undefined);
    const who = (test: (learner: Learner) => boolean): string[] =>
      current.flatMap(([id, { learner }]) => (test(learner) ? names.get(id)! : [])).sort();
    return {
      code: record.code,
      name: record.name,
      learners: current.length,
      midStep: who(({ step }) => step !== undefined && shownBy(room.syllabus, step.move).some((id) => altered.has(id))),
      withCredit: who((learner) => topics.some((topic) => isCompleted(learner, topic))),
    };
  });
}

/** The ids of the topic, tasks and questions that a step rests on. */
function shownBy({ questions }: Syllabus, move: Move): string[] {
  if (!("topic" in move)) return [];
  if (move.type === "page") return [move.topic, move.task];
  if (move.type === "offer") return [move.topic, ...move.options.map(({ task }) => task)];
  if (!("question" in move)) return [move.topic];
  const asked = "paper" in move ? move.paper.map(({ question }) => question) : [move.question];
  return [move.topic, ...asked.flatMap((id) => [id, questions.get(id)?.exercise?.id ?? id])];
}
