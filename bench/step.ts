import { createTutor, loadCourse } from "../src/index.ts";
import { mean, quantile } from "../src/lab/statistics.ts";
import { seededRandom } from "../src/teaching/random.ts";
import { responder } from "../test/support/lessons.ts";
import { algebraCourse } from "./algebra.ts";
import type { Figure } from "./figure.ts";

/** Thirty learners, right three times in four, take the whole course from a cold start. Every step is timed. */
export async function measure(): Promise<Figure[]> {
  const course = await loadCourse(await algebraCourse());
  const tutor = createTutor(course, { seed: 1 });
  const random = seededRandom("step");
  const respond = responder(course, () => (random() < 0.75 ? "right" : "wrong"));
  const times: number[] = [];
  for (let count = 0; count < 30; count++) {
    const lesson = tutor.enrol();
    while (lesson.step.type !== "done") {
      const response = respond(lesson.step);
      const start = performance.now();
      lesson.respond(response);
      times.push(performance.now() - start);
    }
  }
  return [
    { what: `one step in the library, mean of ${times.length}`, value: mean(times), unit: "ms", atMost: 0.2 },
    { what: "the same, 99th percentile", value: quantile(times, 0.99), unit: "ms" },
  ];
}
