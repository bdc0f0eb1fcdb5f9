import { quantile } from "../../src/lab/statistics.ts";
import { openStore } from "../../src/store/store.ts";
import { scratchFolder } from "../../test/support/shared-data.ts";
import { algebraCourse } from "../algebra.ts";
import type { Figure } from "../figure.ts";
import { flatOut, onSchedule } from "./load.ts";
import { cpuMicroseconds, peakMegabytes, serving } from "./meter.ts";
import { simulate } from "./simulated.ts";

const ROUND_MS = 10_000;
const ROUNDS = 3;
/** So that snapshots fall due in the rounds that are timed. */
const STEPS_BEFORE = 12;

/** Ten thousand learners, who each answer every 10 s. */
export async function measure(): Promise<Figure[]> {
  return [...(await crowd("33 classes of 304", 33, 304)), ...(await crowd("one class of 10,000", 1, 10_000))];
}

async function crowd(name: string, classes: number, learners: number): Promise<Figure[]> {
  const data = scratchFolder();
  const cohort = { course: await algebraCourse(), classes, learners, steps: STEPS_BEFORE };
  const callers = await simulate(await openStore(data), cohort);
  return serving(data, async (server) => {
    const start = performance.now();
    await flatOut([server.url], callers.slice(0, classes), classes);
    const loadMs = performance.now() - start;
    const before = cpuMicroseconds(server);
    const { latencies, failures } = await onSchedule(server.url, callers, ROUND_MS, ROUNDS);
    const cpu = (cpuMicroseconds(server) - before) / ((1 + ROUNDS) * callers.length);
    return [
      { what: `${name}, an answer each every 10 s: p99`, value: quantile(latencies, 0.99), unit: "ms", atMost: 50 },
      { what: "  median", value: quantile(latencies, 0.5), unit: "ms" },
      { what: "  slowest", value: quantile(latencies, 1), unit: "ms" },
      { what: `  failed ${failures[0]?.message ?? ""}`, value: failures.length, unit: "requests", atMost: 0 },
      { what: "  loading every class, after a restart", value: loadMs, unit: "ms" },
      { what: "  the server's CPU for each step", value: cpu, unit: "µs" },
      { what: "  its most resident memory", value: peakMegabytes(server), unit: "MB", atMost: 500 },
    ];
  });
}
