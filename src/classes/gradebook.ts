import type { Db } from "../store/tables.ts";
import { gradeOf } from "../teaching/assignments/grade.ts";
import { createLearner, recordOf } from "../teaching/learner.ts";
import { countCompleted, statusOf, viewProgress } from "../teaching/progress.ts";
import type { Progress } from "../teaching/views.ts";
import type { ClassState } from "./class-state.ts";
import { listPlaces } from "./people/places.ts";

export interface Gradebook extends Pick<Progress, "folders" | "topics"> {
  learners: GradebookRow[];
}

interface GradebookRow extends Pick<Progress, "completed" | "grade"> {
  topics: Pick<Progress["topics"][number], "status" | "progress" | "score">[];
  id: string;
  name: string;
  joinedAt: number;
  /** Absent for a place on the roster whose learner has not come in. */
  lastActiveAt?: number;
  stuck: boolean;
}

/** In order of name. */
export async function readGradebook(db: Db, classId: string, state: ClassState): Promise<Gradebook> {
  const learners = (await listPlaces(db, classId)).map(({ id, name, awaited }): GradebookRow => {
    const { learner, joinedAt, lastActiveAt } = state.member(id);
    const [completed, grade] = [countCompleted(state.room, learner), gradeOf(state.room, learner).share];
    const topics = state.room.syllabus.plans.map((plan) => {
      const { progress, score } = recordOf(learner, plan.id);
      return { status: statusOf(learner, plan), progress, score };
    });
    const stuck = topics.some((topic) => topic.status === "stuck");
    return { id, name, joinedAt, ...(!awaited && { lastActiveAt }), completed, grade, stuck, topics };
  });
  const { folders, topics } = viewProgress(state.room, createLearner("nobody"), 0);
  return { folders, topics, learners };
}
