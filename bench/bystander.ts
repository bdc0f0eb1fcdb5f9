import { setTimeout } from "node:timers/promises";
import { quantile } from "../src/lab/statistics.ts";
import type { Reply, Step } from "../src/server/api.ts";
import { bearer, type Client, clientOf, Refused, setUpTeacher } from "../test/faults/client.ts";
import { responseTo } from "../test/server/course.ts";
import { bigClass } from "./big-class.ts";
import { choresOf, spoilKey } from "./bystander/chores.ts";
import { serving } from "./capacity/meter.ts";
import type { Figure } from "./figure.ts";

/** About 200 responses a second, so that one arrives at the start of any hold-up. */
const WORKING = 20;
const THINKING_MS = 100;
/** What a chore leaves for the next step to do, such as loading a new version, counts too. */
const AFTERMATH_MS = 300;

/** Returns what takes the learner's next step. */
async function seat(ask: Client, code: string): Promise<() => Promise<void>> {
  const current = (): Promise<Step> => ask("GET", `/classes/${code}/step`);
  let step = await current();
  return async () => {
    const response = step.type === "done" ? { topic: "topic-2-1" } : responseTo(step);
    step = await ask<Reply>("POST", `/classes/${code}/steps/${step.id}`, response).then(
      ({ next }) => next,
      (error) => (error instanceof Refused && error.status === 409 ? current() : Promise.reject(error)),
    );
  };
}

async function waitsDuring(chore: () => Promise<unknown>, learners: (() => Promise<void>)[]): Promise<number[]> {
  const waits: number[] = [];
  let isOver = false;
  const working = learners.map(async (takeStep, index) => {
    for (await setTimeout((index * THINKING_MS) / WORKING); !isOver; await setTimeout(THINKING_MS)) {
      const start = performance.now();
      await takeStep();
      waits.push(performance.now() - start);
    }
  });
  const done = chore()
    .then(() => setTimeout(AFTERMATH_MS))
    .finally(() => {
      isOver = true;
    });
  await Promise.all([done, ...working]);
  return waits;
}

/** A real server with a class of 300 and 300,000 events. Simulated learners answer while their teacher does chores. */
export async function measure(): Promise<Figure[]> {
  const { school, code, data, tokens } = await bigClass(300, spoilKey);
  await school.store.close();
  return serving(data, async (server) => {
    const seats = tokens.slice(0, WORKING).map((token) => seat(clientOf(server.url, bearer(token)), code));
    const [teacher, learners] = await Promise.all([setUpTeacher(server), Promise.all(seats)]);
    const figures: Figure[] = [];
    for (const [name, chore] of Object.entries(choresOf(clientOf(server.url, teacher), code))) {
      const waits = await waitsDuring(chore, learners);
      figures.push(
        { what: `A step during ${name}: p99`, value: quantile(waits, 0.99), unit: "ms", atMost: 50 },
        { what: `  slowest of ${waits.length}`, value: quantile(waits, 1), unit: "ms" },
      );
    }
    return figures;
  });
}
