import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { staffIn } from "../src/classes/access.ts";
import { eraseLearner } from "../src/classes/privacy/erase.ts";
import { authenticateTeacher, createFirstTeacher, issueSetupToken } from "../src/classes/teachers.ts";
import { bigClass } from "./big-class.ts";
import { type Figure, medianMs } from "./figure.ts";

export async function measure(): Promise<Figure[]> {
  const { school, code, classId } = await bigClass();
  const { store } = school;
  const { token } = await createFirstTeacher(store, (await issueSetupToken(store))!, "Teacher", "a long password");
  const staff = await staffIn(store.db, await authenticateTeacher(store.db, token), code, "teach");
  const ids = await school.withClass(classId, ({ members }) => [...members.keys()]);
  const delay = monitorEventLoopDelay();
  delay.enable();
  const ms = await medianMs(3, () => eraseLearner(school, staff, ids.pop()!));
  // A hold-up is counted only once a timer has fired after it.
  await setTimeout(50);
  delay.disable();
  await store.close();
  return [
    { what: "Erasing one of 300 learners, among 300,000 events", value: ms / 1000, unit: "s" },
    { what: "The longest hold-up of the server's thread meanwhile", value: delay.max / 1e9, unit: "s" },
  ];
}
