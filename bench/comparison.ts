import { staffIn } from "../src/classes/access.ts";
import { readComparison } from "../src/classes/comparison/comparison.ts";
import { lastEventNumber } from "../src/store/log.ts";
import { bigClass, WEEKS } from "./big-class.ts";
import { type Figure, medianMs } from "./figure.ts";

const RUNS = 9;

/** A class that has been split for a whole term. */
async function measureWith(learners: number, atMost: number): Promise<Figure> {
  const { school, code, classId } = await bigClass(learners, undefined, {
    policies: ["bayes", "mastery"],
    days: 7 * WEEKS,
  });
  const { db } = school.store;
  const staff = await staffIn(db, { accountId: "", name: "Teacher", role: "administrator" }, code, "teach");
  const what = `A split class, ${learners} learners, ${await lastEventNumber(db, classId)} events`;
  const value = await medianMs(RUNS, () => readComparison(school, staff));
  await school.store.close();
  return { what, value, unit: "ms", atMost };
}

export const measure = async (): Promise<Figure[]> => [await measureWith(300, 200), await measureWith(3000, 2000)];
