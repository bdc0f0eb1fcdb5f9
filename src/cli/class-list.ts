import { listClasses } from "../classes/classes.ts";
import { openExistingStore } from "../store/store.ts";
import { plain } from "./plain.ts";

export async function runClassList({ data, json }: { data: string; json?: boolean }): Promise<void> {
  const store = await openExistingStore(data);
  try {
    const records = await listClasses(store.db);
    const classes = records.map(({ code, name, course, simulated }) => ({ code, name, course: course.id, simulated }));
    const lines = classes.map(({ code, name, course }) => plain(`${code}  ${name} (${course})`));
    const none = "There is no class yet. Open one with: tutorloop class create COURSE";
    console.log(json ? JSON.stringify({ classes }) : lines.join("\n") || none);
  } finally {
    await store.close();
  }
}
