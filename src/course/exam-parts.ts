import type { Question, Task, Topic } from "./course.ts";

/** Its tasks are the materials of its folder's exam, so it is not taught on its own. */
export const isAbsorbed = ({ goal, partOf }: Topic): boolean => goal === "exam" && partOf !== undefined;

/** What an exam is made of: its own tasks and questions and, for a folder's exam, those of its topics. */
export function examParts(exam: Topic, topics: Topic[]): { materials: Task[]; pool: Question[] } {
  const members = topics.filter(({ partOf }) => partOf === exam.id);
  return {
    materials: [...members.filter(isAbsorbed), exam].flatMap(({ tasks }) => tasks),
    pool: [...members, exam].flatMap((topic) => topic.exam),
  };
}

/** The ids of these tasks' predecessors, however far back. */
export function predecessorsOf(tasks: Pick<Task, "after">[], materials: Task[]): Set<string> {
  const after = new Map(materials.map((task) => [task.id, task.after]));
  const found = new Set(tasks.flatMap((task) => task.after ?? []));
  // A set's iterator also visits what is added meanwhile.
  for (const id of found) for (const earlier of after.get(id) ?? []) found.add(earlier);
  return found;
}

/** What every learner must be shown: the required materials, and all that come before them. */
export function neededAmong(materials: Task[]): Set<string> {
  const required = materials.filter((task) => task.required);
  return new Set([...required.map(({ id }) => id), ...predecessorsOf(required, materials)]);
}
