import type { Db } from "../store/tables.ts";
import { gradeOf } from "../teaching/assignments/grade.ts";
import { createLearner, recordOf } from "../teaching/learner.ts";
import { countCompleted, statusOf, viewProgress } from "../teaching/progress.ts";
import type { Progress } from "../teaching/views.ts";
import type { ClassState } from "./class-state.ts";
import { learnerNames } from "./classes.ts";

export interface Gradebook extends Pick<Progress, "folders" | "topics"> {
  learners: GradebookRow[];
}

interface GradebookRow extends Pick<Progress, "completed" | "grade"> {
  topics: Pick<Progress["topics"][number], "status" | "progress" | "score">[];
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
    const [completed, grade] = [countCompleted(state.room, learner), gradeOf(state.room, learner).share];
    const topics = state.room.syllabus.plans.map((plan) => {
      const { progress, score } = recordOf(learner, plan.id);
      return { status: statusOf(learner, plan), progress, score };
    });
    const stuck = topics.some((topic) => topic.status === "stuck");
    return { id, name: names.get(id)!, joinedAt, lastActiveAt, completed, grade, stuck, topics };
  });
  learners.sort((a, b) => byName.compare(a.name, b.name) || a.joinedAt - b.joinedAt);
  const { folders, topics } = viewProgress(state.room, createLearner("nobody"), 0);
  return { folders, topics, learners };
}
