import type { Piscina } from "piscina";
import { type ErrorCode, TutorError } from "../../error.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { createPool } from "../../threads.ts";
import type { JOBS } from "./worker.ts";

export type JobName = keyof typeof JOBS;
/** An error loses its class and its code between threads. */
export type Outcome<Value> = { value: Value } | { code: ErrorCode; message: string };
type Result<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** These have a thread each and the rest share one, so that no keystroke waits for the checker, nor that for a bank. */
const APART: JobName[] = ["preview", "readImport"];
const pools = new Map<number, Piscina>();

export async function onThread<Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
): Promise<Result<Name>> {
  const pool = getOrCreate(pools, APART.indexOf(name), () =>
    createPool(new URL("./worker", import.meta.url), { minThreads: 1, maxThreads: 1, maxQueue: 50 }),
  );
  const outcome: Outcome<Result<Name>> = await pool.run({ name, input });
  if ("value" in outcome) return outcome.value;
  throw new TutorError(outcome.code, outcome.message);
}
