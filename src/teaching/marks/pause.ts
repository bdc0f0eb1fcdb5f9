import type { Question, Task, Topic } from "../../course/course.ts";
import type { Move } from "../events.ts";
import { compileSyllabus, type Plan, type Syllabus } from "../syllabus.ts";

const NONE: ReadonlySet<string> = new Set();

/** The ids of the tasks and lone questions that these take. An exercise goes whole, as its steps build on each other. */
function takenBy({ tasks, questions }: Syllabus, ids: Iterable<string>): Set<string> {
  const known = [...ids].filter((id) => tasks.has(id) || questions.has(id));
  return new Set(known.map((id) => questions.get(id)?.exercise?.id ?? id));
}

/** Something that a topic needs at least one of. */
interface Essential {
  kind: "exam question" | "question" | "page";
  items: { id: string }[];
}

const essentialsOf = ({ goal, pool, checks, exercises, tasks }: Plan): Essential[] => [
  { kind: "exam question", items: pool },
  { kind: "question", items: goal === "mastery" ? [...checks, ...exercises] : [] },
  { kind: "page", items: tasks },
];

const emptiedBy = (whole: Syllabus, gone: Set<string>): Essential[] =>
  whole.plans.flatMap(essentialsOf).filter(({ items }) => items.every(({ id }) => gone.has(id)));

/** What its topic would have none left of, if the task or question `id` were paused besides `paused`. */
export function lastOfItsKind(whole: Syllabus, paused: Iterable<string>, id: string): Essential["kind"] | undefined {
  const own = takenBy(whole, [id]);
  const emptied = emptiedBy(whole, takenBy(whole, [...paused, id]));
  return emptied.find(({ items }) => items.some((item) => own.has(item.id)))?.kind;
}

/**
 * The course as if an edit had removed these tasks and questions, so that nothing which picks them need know of pauses.
 * A topic that would have no page or no question keeps those `setAside`. The `broken` are kept only by an empty exam.
 */
export function withoutPaused(whole: Syllabus, broken: ReadonlySet<string>, setAside = NONE): Syllabus {
  const [unfit, gone] = [takenBy(whole, broken), takenBy(whole, [...broken, ...setAside])];
  for (const { kind, items } of emptiedBy(whole, gone))
    for (const { id } of items) if (kind === "exam question" || !unfit.has(id)) gone.delete(id);
  if (gone.size === 0) return whole;
  const thinned = new Set([...gone].map((id) => (whole.tasks.get(id) ?? whole.questions.get(id)!.question).topic));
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
