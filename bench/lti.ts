import { setTimeout as sleep } from "node:timers/promises";
import type { Me, Reply, Step } from "../src/server/api.ts";
import type { Arrival } from "../src/server/lti-api.ts";
import { openStore } from "../src/store/store.ts";
import { linkByHand } from "../test/lti/by-hand.ts";
import { type Form, gradeOf, Lms, launchForm, loginForm, type Visit } from "../test/lti/platform/index.ts";
import { responseTo, SUMS, scratchFolder, writeFiles } from "../test/server/course.ts";
import { startServer } from "../test/support/server.ts";
import { cpuMicroseconds } from "./capacity/meter.ts";
import type { Figure } from "./figure.ts";

const LEARNERS = 300;
const PATIENCE_MS = 180_000;

type Ask = <T>(path: string, body?: object) => Promise<T>;

function asker(base: string, token?: string): Ask {
  return async <T>(path: string, body?: object) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(base + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as T;
  };
}

const post = ({ action, fields }: Form, cookie = ""): Promise<Response> =>
  fetch(action, { method: "POST", body: new URLSearchParams(fields), headers: { cookie }, redirect: "manual" });

/** A browser's calls from the click to the first step, without the web app's files. */
async function launch(lms: Lms, url: string, visit: Visit): Promise<Ask> {
  const login = await post(loginForm(lms, visit));
  if (login.status !== 302) throw new Error(await login.text());
  const cookie = login.headers.getSetCookie()[0]!.split(";")[0];
  const page = await (await post(await launchForm(lms, login.headers.get("location")!), cookie)).text();
  const ticket = /#lti=([\w-]+)/.exec(page)?.[1];
  if (!ticket) throw new Error(page);
  const { code, token } = await asker(url)<Arrival & { as: "learner" }>("/api/lti/sessions", { ticket });
  const ask = asker(`${url}/api/classes/${code}`, token);
  await ask("/step");
  return ask;
}

/** Finishes so many topics, and gives the grade that the learner is shown, out of 100. */
async function learn(ask: Ask, topics: number): Promise<number> {
  const met = new Set<string>();
  let step = await ask<Step>("/step");
  while ("topic" in step && met.add(step.topic.id).size <= topics) {
    step = (await ask<Reply>(`/steps/${step.id}`, responseTo(step))).next;
  }
  return 100 * (await ask<Me>("/me")).progress.grading.share!;
}

/** `tutorloop serve` and the test LMS. All launch at once, from one address, into a class that does not exist yet. */
export async function measure(): Promise<Figure[]> {
  const data = scratchFolder();
  const options = { courses: [writeFiles(`${scratchFolder()}/sums`, SUMS)], data };
  const first = await startServer(options);
  await first.stop();
  const lms = await Lms.open();
  const store = await openStore(data);
  const { course, link } = await linkByHand(store, first.url, lms);
  await store.close();
  const server = await startServer({ ...options, port: Number(new URL(first.url).port) });
  try {
    const people = Array.from({ length: LEARNERS }, () => course.enrol("learner"));
    lms.keys.published(); // Makes the LMS's key before the clock starts.
    const cpuBefore = cpuMicroseconds(server);
    const start = performance.now();
    const launches = await Promise.allSettled(
      people.map((person) => launch(lms, server.url, { course, link, person })),
    );
    const launchSeconds = (performance.now() - start) / 1000;
    const cpuSeconds = (cpuMicroseconds(server) - cpuBefore) / 1e6;
    const failures = launches.filter((one) => one.status === "rejected");
    if (failures.length > 0) console.error(failures[0]!.reason);

    // Half stop after one topic. The others' grades change again, perhaps while the first value is on its way.
    const grades = await Promise.all(
      launches.map((one, at) => (one.status === "fulfilled" ? learn(one.value, 1 + (at % 2)) : Number.NaN)),
    );
    const finished = performance.now();
    const arrived = (): number => people.filter((one, at) => gradeOf(course.columns[0]!, one) === grades[at]).length;
    while (arrived() < LEARNERS && performance.now() - finished < PATIENCE_MS) await sleep(100);
    const gradeSeconds = (performance.now() - finished) / 1000;
    await sleep(3000); // A stale score that came last would show now.
    return [
      {
        what: `Of ${LEARNERS} launches at once, those that succeed`,
        value: LEARNERS - failures.length,
        unit: "",
        atLeast: LEARNERS,
      },
      { what: "Until the last has its first step", value: launchSeconds, unit: "s", atMost: 10 },
      { what: "The server's CPU time meanwhile", value: cpuSeconds, unit: "s" },
      { what: "Fetches of the LMS's keys", value: lms.keys.fetches, unit: "", atMost: 1 },
      { what: "Grades in the LMS with their final value", value: arrived(), unit: "", atLeast: LEARNERS },
      { what: "Different values among them", value: new Set(grades).size, unit: "", atLeast: 2 },
      { what: "From the last answer to the last grade", value: gradeSeconds, unit: "s" },
      { what: "Calls that the LMS refused", value: lms.refusals.length, unit: "", atMost: 0 },
    ];
  } finally {
    await server.stop();
    await lms.close();
  }
}
