import { setTimeout } from "node:timers/promises";
import { issueSetupToken } from "../src/classes/teachers.ts";
import { quantile } from "../src/lab/statistics.ts";
import type { Step } from "../src/server/api.ts";
import { createApp } from "../src/server/app.ts";
import type { Outcome, QuestionDetail } from "../src/server/marks-api.ts";
import { lastEventNumber } from "../src/store/log.ts";
import { responseTo } from "../test/server/course.ts";
import { bigClass } from "./big-class.ts";
import type { Figure } from "./figure.ts";

const QUESTION = "topic-1-1/check-0";
const FILE = "1-week-1/1-topic-1-1.md";
/** 100 responses a second in all, which is 300 learners who each answer every 3 seconds. */
const WORKING = 20;
const THINKING_MS = 200;

/** A wrong key is fixed and regraded through the routes, in one process, while simulated learners answer. */
async function regrade(
  learners: number,
): Promise<{ seconds: number; cpu: number; events: number; affected: number; waits: number[] }> {
  const { school, code, classId, tokens } = await bigClass(learners, (files) => ({
    ...files,
    [FILE]: String(files[FILE]).replace("80002", "7"),
  }));
  const events = await lastEventNumber(school.store.db, classId);
  const app = await createApp(school);
  const setup = { token: await issueSetupToken(school.store), name: "Teacher", password: "a long enough password" };
  const [cookie] = (await app.inject({ method: "POST", url: "/api/setup", payload: setup })).cookies;
  const send = async <T>(headers: Record<string, string>, url: string, payload?: object): Promise<T> => {
    const reply = await app.inject({ method: payload ? "POST" : "GET", url, headers, payload });
    if (reply.statusCode !== 200) throw new Error(`${url}: ${reply.body}`);
    return reply.json();
  };
  const teacher = <T>(path: string, payload?: object): Promise<T> =>
    send({ cookie: `${cookie!.name}=${cookie!.value}` }, `/api/teacher/classes/${code}${path}`, payload);
  const seen = await teacher<QuestionDetail>(`/question?question=${QUESTION}`);
  const { version } = await teacher<QuestionDetail>("/question/key", {
    question: QUESTION,
    version: seen.version,
    key: ["80002"],
  });

  let waits: number[] = [];
  let isOver = false;
  const working = tokens.slice(0, WORKING).map(async (token, index) => {
    const headers = { authorization: `Bearer ${token}` };
    await setTimeout((index * THINKING_MS) / WORKING);
    for (let due = performance.now(); !isOver; ) {
      const step = await send<Step>(headers, `/api/classes/${code}/step`);
      const response = step.type === "done" ? { topic: "topic-2-1" } : responseTo(step);
      await send(headers, `/api/classes/${code}/steps/${step.id}`, response);
      // From when it was meant to be sent, so that a blocked event loop counts too.
      waits.push(performance.now() - due);
      due = performance.now() + THINKING_MS;
      await setTimeout(THINKING_MS);
    }
  });
  await setTimeout(1000);
  waits = [];
  const start = performance.now();
  const used = process.cpuUsage();
  const outcome = await teacher<Outcome>("/regrades", { question: QUESTION, version, reason: "Wrong key" });
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(used);
  isOver = true;
  await Promise.all(working);
  await app.close();
  await school.store.close();
  return { seconds, cpu: (user + system) / 1e6, events, affected: outcome.learners.length, waits };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  let atMost = 5;
  for (const learners of [300, 3000]) {
    const { seconds, cpu, events, affected, waits } = await regrade(learners);
    figures.push(
      {
        what: `Regrade, ${events} events, ${affected} of ${learners} learners affected`,
        value: seconds,
        unit: "s",
        atMost,
      },
      { what: "  CPU time, with the learners' requests", value: cpu, unit: "s" },
      ...[0.5, 0.99, 1].map((share) => ({
        what: `  a learner's step and response meanwhile, percentile ${100 * share}`,
        value: quantile(waits, share),
        unit: "ms",
      })),
    );
    atMost = Number((10 * seconds).toPrecision(3));
  }
  return figures;
}
