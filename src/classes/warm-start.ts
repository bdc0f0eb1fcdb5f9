import type { Course, TeachingSettings } from "../course/course.ts";
import { simulateModel } from "../lab/simulated-model.ts";
import type { Db } from "../store/tables.ts";
import { type ModelFile, toModelFile } from "../teaching/model-file.ts";
import { ClassState } from "./class-state.ts";
import { checkReal, findClass, usesQLearning } from "./classes.ts";
import { Versions } from "./versions.ts";

interface Start {
  /** `simulated`, `none` or a class's code. */
  from?: string;
  teaching?: TeachingSettings;
}

/**
 * From cold, Q-learning costs its first learners hundreds of pages each, so it starts warm unless told otherwise.
 * This can take seconds, so it comes before the transaction that opens the class.
 */
export async function startingModel(
  db: Db,
  course: Course,
  { from, teaching }: Start = {},
): Promise<ModelFile | undefined> {
  from ??= usesQLearning(course, teaching) ? "simulated" : "none";
  if (from === "none") return undefined;
  if (from === "simulated") return simulateModel(course, teaching);
  const source = await findClass(db, from);
  checkReal(source, "no other class can start from what the tutor learned there");
  return modelOfClass(db, source.id);
}

export async function modelOfClass(db: Db, classId: string): Promise<ModelFile> {
  const row = await db.selectFrom("classes").select("simulated").where("id", "=", classId).executeTakeFirstOrThrow();
  return toModelFile((await ClassState.load(db, classId, new Versions())).room, row.simulated ? "simulated" : "real");
}
