import type { Question, Task, Topic } from "../../course/course.ts";
import type { Move } from "../events.ts";
import { compileSyllabus, type Syllabus } from "../syllabus.ts";

/**
 * The course as if an edit had removed these questions, so that nothing which picks questions need know of pauses.
 * An exercise goes whole, as its steps build on each other. An exam that would have no question left keeps them.
 */
export function withoutPaused(whole: Syllabus, paused: Set<string>): Syllabus {
  const exams = whole.plans.filter(({ pool }) => pool.every(({ id }) => paused.has(id)));
  const spared = new Set(exams.flatMap(({ pool }) => pool.map(({ id }) => id)));
  const gone = new Set<string>();
  const thinned = new Set<string>();
  for (const id of paused) {
    const placed = whole.questions.get(id);
    if (!placed || spared.has(id)) continue;
    gone.add((placed.exercise ?? placed.question).id);
    thinned.add(placed.question.topic);
  }
  if (gone.size === 0) return whole;
  const rest = <Item extends Task | Question>(items: Item[]): Item[] =>
    items
      .filter(({ id }) => !gone.has(id))
      .map((item) => (item.after ? { ...item, after: item.after.filter((id) => !gone.has(id)) } : item));
  const topics = whole.course.topics.map(
    (topic): Topic => ({ ...topic, tasks: rest(topic.tasks), checks: rest(topic.checks), exam: rest(topic.exam) }),
  );
  return { ...compileSyllabus({ ...whole.course, topics }, whole.version), thinned };
}

/** Whether a step shows, or offers, something that this syllabus lacks. */
export function showsMissing({ questions, tasks }: Syllabus, move: Move): boolean {
  if (move.type === "offer") return move.options.some(({ task }) => !tasks.has(task));
  if (move.type === "page") return !tasks.has(move.task);
  return "question" in move && !questions.has(move.question);
}
