import { setTimeout } from "node:timers/promises";
import { getOrCreate } from "../../src/teaching/collections.ts";
import { Connection } from "./connection.ts";

/** Someone who makes one request after another. */
export type Caller = (connection: Connection) => Promise<unknown>;

const CONNECTIONS = 50;

/** Each connection sends its next request as soon as the last is answered. Callers take turns, and servers too. */
export async function flatOut(urls: string[], callers: Caller[], requests: number): Promise<void> {
  const idle = [...callers];
  let sent = 0;
  const drive = async (_: unknown, index: number): Promise<void> => {
    const connection = new Connection(urls[index % urls.length]!);
    while (sent++ < requests) {
      const caller = idle.shift()!;
      await caller(connection);
      idle.push(caller);
    }
    connection.close();
  };
  await Promise.all(Array.from({ length: Math.min(CONNECTIONS, callers.length) }, drive));
}

/**
 * Each caller opens a connection of their own, with a request that is not timed. They are then due once a round, whether
 * or not the server keeps up. A request is timed from when it was due, so a stall counts against all whom it delays.
 */
export async function onSchedule(
  url: string,
  callers: Caller[],
  roundMs: number,
  rounds: number,
): Promise<{ latencies: number[]; failures: Error[] }> {
  const connections = new Map<Caller, Connection>();
  const failures: Error[] = [];
  const call = async (caller: Caller, due: number, earlier?: Promise<number>): Promise<number> => {
    await earlier;
    const connection = getOrCreate(connections, caller, () => new Connection(url));
    await caller(connection).catch((error: Error) => {
      failures.push(error);
      connection.close();
      connections.delete(caller);
    });
    return performance.now() - due;
  };
  for (let first = 0; first < callers.length; first += CONNECTIONS) {
    await Promise.all(callers.slice(first, first + CONNECTIONS).map((caller) => call(caller, 0)));
  }
  const requests: Promise<number>[] = [];
  const start = performance.now();
  for (let turn = 0; turn < rounds * callers.length; turn++) {
    const due = start + (turn * roundMs) / callers.length;
    while (performance.now() < due) await setTimeout(1);
    requests.push(call(callers[turn % callers.length]!, due, requests[turn - callers.length]));
  }
  const latencies = await Promise.all(requests);
  for (const connection of connections.values()) connection.close();
  return { latencies, failures };
}
