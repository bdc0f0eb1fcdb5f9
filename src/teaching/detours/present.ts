import type { DetourResultMove } from "../events.ts";
import { notice, type Pen } from "../pen.ts";
import type { Syllabus } from "../syllabus.ts";
import type { StepBody } from "../views.ts";

/** A result is a page, so `{}` is enough to go on. */
export function viewDetourResult(shown: Syllabus, move: DetourResultMove, pen: Pen): StepBody<"page"> {
  const named = (id: string): { id: string; title: string } => ({ id, title: shown.topics.get(id)!.title });
  const page = (title: string, text: string): StepBody<"page"> => ({
    type: "page",
    task: { ...notice(shown.topics.get(move.topic)!, move.type, text, pen), title },
  });
  if (move.type === "placement-result") {
    const skipped = move.placed.map(({ topic }) => named(topic));
    const text = `Questions answered: ${move.answered}. Topics that you skip: ${skipped.length}.`;
    return { ...page("Placement check", text), placementResult: { answered: move.answered, skipped } };
  }
  const topics = move.topics.map(({ topic, right, again }) => ({ ...named(topic), right, again }));
  const count = (which: "right" | "again"): number => topics.filter((topic) => topic[which]).length;
  const text = `Right: ${count("right")} of ${topics.length}. Topics to go over again: ${count("again")}.`;
  return { ...page("Review", text), reviewResult: { topics } };
}
