import type { Question, Task, Topic } from "../../course/course.ts";
import { TutorError } from "../../error.ts";
import type { Move } from "../events.ts";
import { compileSyllabus, type Plan, type Syllabus } from "../syllabus.ts";

const NONE: ReadonlySet<string> = new Set();

/** The ids of the tasks and questions that pauses take. An exercise goes whole, as its steps build on each other. */
function takenBy(whole: Syllabus, questions: ReadonlySet<string>, pages: ReadonlySet<string>): Set<string> {
  const asked = [...questions].flatMap((id) => whole.questions.get(id) ?? []);
  const shown = [...pages].filter((id) => whole.tasks.has(id));
  return new Set([...shown, ...asked.map(({ exercise, question }) => (exercise ?? question).id)]);
}

/** The parts of a topic that must each keep something, or it would be completed for nothing. */
const essentialsOf = ({
  title,
  goal,
  pool,
  checks,
  exercises,
  tasks,
}: Plan): { items: { id: string }[]; lack: string }[] => [
  { items: pool, lack: "Its exam would have no question left. Fix its key, or add a question first." },
  {
    items: goal === "mastery" ? [...checks, ...exercises] : [],
    lack: `"${title}" would have no question left to earn its credit by. Fix this one, or add another first.`,
  },
  { items: tasks, lack: `"${title}" would have no page left to teach with. Edit this one, or add another first.` },
];

const emptiedBy = (whole: Syllabus, gone: Set<string>): ReturnType<typeof essentialsOf> =>
  whole.plans.flatMap(essentialsOf).filter(({ items }) => items.every(({ id }) => gone.has(id)));

/** Refuses these pauses if they take the last of something, and the task or lone question `item` is among it. */
export function checkPausable(
  whole: Syllabus,
  questions: ReadonlySet<string>,
  pages: ReadonlySet<string>,
  item: string,
): void {
  const emptied = emptiedBy(whole, takenBy(whole, questions, pages));
  const part = emptied.find(({ items }) => items.some(({ id }) => id === item));
  if (part) throw new TutorError("invalid", part.lack);
}

/**
 * The course as if an edit had removed these questions and pages, so that nothing which picks them need know of pauses.
 * Where an edit has left a topic with only paused ones, it keeps them.
 */
export function withoutPaused(whole: Syllabus, questions: ReadonlySet<string>, pages = NONE): Syllabus {
  const gone = takenBy(whole, questions, pages);
  for (const { items } of emptiedBy(whole, gone)) for (const { id } of items) gone.delete(id);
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
