import { fileURLToPath } from "node:url";
import { loadCourse } from "../src/course/load.ts";
import { runClass } from "../src/lab/run-class.ts";
import { sum } from "../src/lab/statistics.ts";
import { courseWorld } from "../src/lab/worlds/own-course.ts";
import { createClassroom } from "../src/teaching/classroom.ts";
import { seededRandom } from "../src/teaching/random.ts";
import { compileSyllabus } from "../src/teaching/syllabus.ts";
import type { Figure } from "./figure.ts";

/** Ten classes of 100 take the sample course under the default policy, from a cold start. Every answer is graded. */
export async function measure(): Promise<Figure[]> {
  const course = await loadCourse(fileURLToPath(new URL("../courses/database-design", import.meta.url)));
  const start = performance.now();
  const outcomes = Array.from({ length: 10 }, (_, run) => `bench ${run} `).flatMap((seed) => {
    const room = createClassroom(compileSyllabus(course, "1"), { seed });
    return runClass(room, courseWorld(course, seededRandom(seed)), { learners: 100, seed });
  });
  const value = (1000 * sum(outcomes.map(({ steps }) => steps))) / (performance.now() - start);
  return [{ what: "simulated steps on one core, in the sample course", value, unit: "a second", atLeast: 50_000 }];
}
