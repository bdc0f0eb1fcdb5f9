import { ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { databaseFile } from "../../src/store/sqlite.ts";
import type { Cluster } from "../support/postgres.ts";
import { audit } from "./audit.ts";
import { Refused } from "./client.ts";
import type { Crowd } from "./crowd.ts";
import type { Rig } from "./rig.ts";

/** Strikes while the crowd works, and puts things right again. */
export type Fault = (rig: Rig, crowd: Crowd) => Promise<void>;

export const kill: Fault = async (rig) => {
  await rig.kill();
  await rig.start();
};

export const killOneOfTwo: Fault = async (rig, crowd) => {
  await rig.kill();
  await crowd.progress(50);
  await rig.start();
};

export const sendToBoth: Fault = async (_rig, crowd) => {
  crowd.sendsToAll = true;
  await crowd.progress(100);
  crowd.sendsToAll = false;
};

/** No write may reach past a random place in the write-ahead log, so one is torn there. It needs no privilege. */
export const limitFileSize: Fault = async ({ servers, data, random }, crowd) => {
  const limit = (bytes: number | "unlimited"): unknown =>
    execFileSync("prlimit", [`--pid=${servers[0]!.pid}`, `--fsize=${bytes}:`]);
  limit(Math.ceil(random() * statSync(`${databaseFile(data)}-wal`).size));
  await expectRefusals(crowd, /disk is full/).finally(() => limit("unlimited"));
};

const SMALL_DISK_BYTES = 100e6;

/** For data on a small disk of its own. */
export const fillDisk: Fault = async ({ data }, crowd) => {
  const { bavail, bsize } = statfsSync(data);
  ok(bavail * bsize < SMALL_DISK_BYTES, `${data} is not on a small disk.`);
  const ballast = join(data, "ballast");
  try {
    // The server may take the last of the room first.
    writeFileSync(ballast, Buffer.alloc(bavail * bsize));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
  }
  await expectRefusals(crowd, /disk is full/).finally(() => rmSync(ballast));
};

export const crash =
  (cluster: Cluster): Fault =>
  async (_rig, crowd) => {
    await cluster.stop("immediate");
    await expectRefusals(crowd, /cannot reach its database/).finally(() => cluster.start());
  };

/** The server stays up, names the cause, and says when to try again. */
async function expectRefusals(crowd: Crowd, cause: RegExp): Promise<void> {
  await crowd.disruption();
  for (const error of crowd.setbacks) {
    const isClear = error instanceof Refused && error.status === 503 && error.retryAfter && cause.test(error.message);
    ok(isClear, `Not a clear refusal: ${error.message}`);
  }
}

export interface Outcome {
  acknowledged: number;
  /** Requests that had to be sent again. */
  retried: number;
  problems: string[];
}

/** Each round is work, the fault at a random moment, more work, and an audit of all that the crowd has ever done. */
export async function inflict(fault: Fault, rounds: number, rig: Rig, crowd: Crowd): Promise<Outcome> {
  const before = crowd.receipts.size;
  const problems = new Set<string>();
  let retried = 0;
  for (let round = 0; round < rounds; round++) {
    await crowd.workThrough(async () => {
      await crowd.progress(20 + 100 * rig.random());
      await fault(rig, crowd);
      await crowd.progress(30);
    });
    retried += crowd.setbacks.length;
    for (const problem of await audit(rig, crowd.receipts)) problems.add(problem);
  }
  return { acknowledged: crowd.receipts.size - before, retried, problems: [...problems] };
}
