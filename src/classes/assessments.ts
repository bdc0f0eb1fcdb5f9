import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { getOrCreate } from "../teaching/collections.ts";
import type { Assessment, Inquiry } from "../teaching/diagnosis/policy.ts";
import { createPool } from "../threads.ts";

const IDLE_MS = 10 * 60_000;

/** It starts with the first inquiry. Idle threads do not keep the process alive. */
let pool: Piscina | undefined;
const running = new Map<string, Promise<Assessment>>();

/** Leaves a core for requests. Those who ask under one key at the same time share the work. */
export function assessOnThread(key: string, inquiry: Inquiry): Promise<Assessment> {
  pool ??= createPool(new URL("./assessment-worker", import.meta.url), {
    minThreads: 1,
    maxThreads: Math.max(1, availableParallelism() - 1),
    maxQueue: 500,
    idleTimeout: IDLE_MS,
  });
  return getOrCreate(running, key, () => pool!.run(inquiry).finally(() => running.delete(key)));
}
