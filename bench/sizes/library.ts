import { createTutor, loadCourse } from "../../src/index.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { respond, SHAPES, writeCourse } from "./course.ts";
import { type Job, ownCpu, type Size, type Stopwatch } from "./stopwatch.ts";

/** Each shape of course apart. The steps are one learner's, so that a long history shows. */
export async function timeLibrary(watch: Stopwatch, { topics }: Size): Promise<void> {
  for (const shape of SHAPES) {
    const time = <T>(what: string, job: Job, work: () => T | Promise<T>, runs = 1): Promise<T> =>
      watch.time(`library, ${shape}: ${what}`, job, ownCpu, work, runs);
    const [folder, random] = [writeCourse(topics, shape), seededRandom(shape)];
    const tutor = await time("load", "topics", async () => createTutor(await loadCourse(folder)));
    const lesson = await time("enrol", "topics", () => tutor.enrol(), 100);
    await time("500 steps", "topics", () => {
      for (let step = 0; step < 500; step++) lesson.respond(respond(lesson.step, random));
    });
    await time("enrol and report", "topics", () => tutor.enrol().report(), 100);
  }
}
