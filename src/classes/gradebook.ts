import type { Db } from "../store/tables.ts";
import { createLearner } from "../teaching/learner.ts";
import { viewProgress } from "../teaching/progress.ts";
import type { Progress } from "../teaching/views.ts";
import type { ClassState } from "./class-state.ts";
import { learnerNames } from "./classes.ts";

export interface Gradebook extends Pick<Progress, "folders" | "topics"> {
  learners: GradebookRow[];
}

interface GradebookRow extends Pick<Progress, "completed" | "grade" | "topics"> {
  id: string;
  name: string;
  joinedAt: number;
  lastActiveAt: number;
  stuck: boolean;
}

const byName = new Intl.Collator("en", { numeric: true });

export async function readGradebook(db: Db, classId: string, state: ClassState): Promise<Gradebook> {
  const names = await learnerNames(db, classId);
  const learners = [...state.members].map(([id, { learner, joinedAt, lastActiveAt }]): GradebookRow => {
    const { completed, grade, topics } = viewProgress(state.room, learner, lastActiveAt);
    const stuck = topics.some((topic) => topic.status === "stuck");
    return { id, name: names.get(id)!, joinedAt, lastActiveAt, completed, grade, stuck, topics };
  });
  learners.sort((a, b) => byName.compare(a.name, b.name) || a.joinedAt - b.joinedAt);
  const { folders, topics } = viewProgress(state.room, createLearner("nobody"), 0);
  return { folders, topics, learners };
}
