import { createFirstTeacher, issueSetupToken } from "../src/classes/teachers.ts";
import { createApp } from "../src/server/app.ts";
import { TEACHER_COOKIE } from "../src/server/teacher-cookie.ts";
import { lastEventNumber } from "../src/store/log.ts";
import { bigClass, TERM_START, WEEK_MS, WEEKS } from "./big-class.ts";
import { type Figure, medianMs } from "./figure.ts";

const RUNS = 9;
const PATHS = {
  Gradebook: "/gradebook",
  "Class overview": "",
  "CSV for Canvas": "/grades.csv?format=canvas",
};

const startOfWeek = (week: number): string => new Date(TERM_START + week * WEEK_MS).toISOString().slice(0, 16);

/** Through the routes, with an assignment a week. */
async function measureWith(learners: number, atMost: number): Promise<Figure[]> {
  const { school, code, classId } = await bigClass(learners);
  const { store } = school;
  const app = await createApp(school);
  const { token } = await createFirstTeacher(store, (await issueSetupToken(store))!, "Teacher", "a long password");
  async function ask(path: string, payload?: object): Promise<void> {
    const url = `/api/teacher/classes/${code}${path}`;
    const reply = await app.inject({
      method: payload ? "POST" : "GET",
      url,
      payload,
      cookies: { [TEACHER_COOKIE]: token },
    });
    if (reply.statusCode >= 300) throw new Error(reply.body);
  }
  for (let week = 1; week <= WEEKS; week++) {
    const dates = { opens: startOfWeek(week - 1), due: startOfWeek(week) };
    await ask("/assignments", { title: `Week ${week}`, folders: [`week-${week}`], ...dates });
  }
  const size = `${learners} learners, ${await lastEventNumber(store.db, classId)} events`;
  const figures: Figure[] = [];
  for (const [what, path] of Object.entries(PATHS)) {
    const start = process.cpuUsage();
    figures.push({ what: `${what}, ${size}`, value: await medianMs(RUNS, () => ask(path)), unit: "ms", atMost });
    const { user, system } = process.cpuUsage(start);
    figures.push({ what: "The same, the mean CPU time", value: (user + system) / 1000 / RUNS, unit: "ms" });
  }
  await app.close();
  await store.close();
  return figures;
}

export async function measure(): Promise<Figure[]> {
  const usual = await measureWith(300, 200);
  const tenfold = await measureWith(3000, 2000);
  const growth = { what: "Gradebook at ten times the size", value: tenfold[0]!.value / usual[0]!.value, unit: "×" };
  return [...usual, ...tenfold, { ...growth, atMost: 10 }];
}
