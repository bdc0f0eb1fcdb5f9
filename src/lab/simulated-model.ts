import { setImmediate } from "node:timers/promises";
import type { Course, TeachingSettings } from "../course/course.ts";
import { createClassroom } from "../teaching/classroom.ts";
import { type ModelFile, toModelFile } from "../teaching/model-file.ts";
import { seededRandom } from "../teaching/random.ts";
import { compileSyllabus } from "../teaching/syllabus.ts";
import { runClass } from "./run-class.ts";
import { courseWorld, simulatedPart } from "./worlds/own-course.ts";

/** Simulated learners cost nothing, so they try every task. Their intake answers mean nothing, so they form no groups. */
const EXPLORING: TeachingSettings = { exploration: "e-greedy", greed: 0.5, phase: "training", groups: [] };
const LEARNERS = { least: 40, most: 200 };
const TOPICS_IN_ALL = 2000;

/** A model to warm-start from, learned on simulated learners. Each is of another world, so made-up tastes cancel out. */
export async function simulateModel(whole: Course, teaching: TeachingSettings = {}): Promise<ModelFile> {
  const seed = "warm start";
  const course = simulatedPart(whole);
  const room = createClassroom(compileSyllabus(course, "1"), { seed, teaching: { ...teaching, ...EXPLORING } });
  const learners = Math.min(LEARNERS.most, Math.max(LEARNERS.least, TOPICS_IN_ALL / course.topics.length));
  for (let number = 0; number < learners; number++) {
    runClass(room, courseWorld(course, seededRandom(`${seed} ${number}`)), { learners: 1, seed: `${number}-` });
    // A server goes on answering meanwhile.
    await setImmediate();
  }
  const file = toModelFile(room, "simulated");
  return { ...file, course: { title: whole.title, topics: whole.topics.map(({ id }) => id) } };
}
