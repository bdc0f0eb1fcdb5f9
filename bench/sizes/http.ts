import type { Reply, Step } from "../../src/server/api.ts";
import type { Grades } from "../../src/server/assignments-api.ts";
import type { Changes, TextFile } from "../../src/server/editing-api.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { bearer, type Client, clientOf } from "../../test/faults/client.ts";
import { pathOf, respond, UNIT } from "./course.ts";
import type { Job, Size } from "./stopwatch.ts";

export type Time = <T>(what: string, job: Job, work: () => Promise<T>, runs?: number) => Promise<T>;

const RUNS = 10;
const WEEKS = 12;
const SCREENS: Record<string, Job> = {
  "?brief=true": "learners",
  "?brief=false": "cells",
  "/insights/class": "learners",
  "/insights/heat-map": "cells",
  "/insights/questions": "learners",
  "/insights/learned": "learners",
  "/comparison": "learners",
  "/steering": "topics",
  "/assignments": "learners",
  "/gradebook": "learners",
  "/grades.csv": "cells",
  "/roster": "learners",
  "/reports": "learners",
  "/open-answers": "learners",
  "/misconceptions": "learners",
  "/question?question=topic-1/check-1": "learners",
};

export async function timeLearner(time: Time, url: string, code: string): Promise<void> {
  const at = `/classes/${code}`;
  const join = () => clientOf(url)<{ token: string }>("POST", `${at}/learners`, { name: "Newcomer" });
  const ask = clientOf(url, bearer((await time("join", "topics", join, 5)).token));
  const random = seededRandom("newcomer");
  let step = await ask<Step>("GET", `${at}/step`);
  const send = async (response = respond(step, random)): Promise<void> => {
    step = (await ask<Reply>("POST", `${at}/steps/${step.id}`, response)).next;
  };
  await time("placement, start", "topics", () => send({ placement: true }));
  await time("placement, answer", "topics", send, 2);
  await send({ topic: "topic-1" });
  await time("step", "topics", send, 50);
  await time("first search", "topics", () => ask("GET", `${at}/search?q=count`));
  for (const path of ["/me", "/contents", "/topics/topic-1", "/search?q=difference"])
    await time(path, "topics", () => ask("GET", `${at}${path}`), RUNS);
}

export async function timeTeacher(time: Time, ask: Client, code: string, { topics }: Size): Promise<void> {
  const at = `/teacher/classes/${code}`;
  const units = Array.from({ length: Math.ceil(topics / UNIT) }, (_, unit) => unit);
  for (const week of units.slice(0, WEEKS)) {
    const folders = units.filter((unit) => unit % WEEKS === week).map((unit) => `unit-${unit}`);
    await time("set an assignment", "learners", () =>
      ask("POST", `${at}/assignments`, { title: `Week ${week}`, folders }),
    );
  }
  for (const [path, job] of Object.entries(SCREENS)) await time(path, job, () => ask("GET", `${at}${path}`), RUNS);
  const [{ id }] = (await ask<Grades>("GET", `${at}/gradebook`)).learners as [Grades["learners"][number]];
  for (const path of ["/timeline", "/attempts", "/export"])
    await time(`a learner's ${path}`, "topics", () => ask("GET", `${at}/learners/${id}${path}`), RUNS);
  await time("all classes", "learners", () => ask("GET", "/teacher/classes"), RUNS);
}

export async function timeEditor(time: Time, ask: Client, code: string): Promise<void> {
  const at = "/teacher/courses/differences";
  await time("editor, open", "topics", () => ask("GET", `${at}/draft`));
  const file = await ask<TextFile>("GET", `${at}/draft/file?path=${pathOf(1)}`);
  const edited = { ...file, text: file.text.replace("count up", "count on") };
  const preview = () => ask("POST", `${at}/draft/preview`, { path: file.path, text: edited.text });
  await time("editor, first preview", "topics", preview);
  await time("editor, preview", "topics", preview, RUNS);
  await time("editor, save", "topics", () => ask("PUT", `${at}/draft/file`, edited));
  await time("editor, problems", "topics", () => ask("GET", `${at}/draft/problems`));
  const changes = await time("editor, changes", "learners", () => ask<Changes>("GET", `${at}/draft/changes`));
  await time("publish, until the class has it", "learners", async () => {
    await ask("POST", `${at}/versions`, changes);
    await ask("GET", `/teacher/classes/${code}/reports`);
  });
}
