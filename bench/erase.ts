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
  const ms = await medianMs(3, () => eraseLearner(school, staff, ids.pop()!));
  const wipeMs = await medianMs(1, () => store.wipe());
  await store.close();
  return [
    { what: "Erasing one of 300 learners, among 300,000 events", value: ms / 1000, unit: "s" },
    { what: "The wipe at the next lull, which pauses the server", value: wipeMs / 1000, unit: "s" },
  ];
}
