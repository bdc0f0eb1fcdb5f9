import { openStore } from "../../src/store/store.ts";
import { Cluster } from "../../test/support/postgres.ts";
import type { RunningServer } from "../../test/support/server.ts";
import { algebraCourse } from "../algebra.ts";
import type { Figure } from "../figure.ts";
import type { Caller } from "./load.ts";
import { rateOf, serving } from "./meter.ts";
import { simulate } from "./simulated.ts";

const WARM_UP = 8000;
const REQUESTS = 8000;

async function figuresOf(what: string, servers: RunningServer[], callers: Caller[]): Promise<Figure[]> {
  await rateOf(servers, callers, WARM_UP);
  const { perSecond, microseconds } = await rateOf(servers, callers, REQUESTS);
  return [
    { what: `whole steps on PostgreSQL, ${what}`, value: perSecond, unit: "a second" },
    { what: "  the servers' CPU for each, without the database's", value: microseconds, unit: "µs" },
  ];
}

/** PostgreSQL has its default settings, and shares this machine. Any request may go to either server. */
export async function measure(): Promise<Figure[]> {
  const cluster = await Cluster.create();
  try {
    const { url } = cluster;
    const callers = await simulate(await openStore(url), { course: await algebraCourse(), learners: 300, steps: 0 });
    return await serving(url, async (first) => [
      ...(await figuresOf("one server", [first], callers)),
      ...(await serving(url, (second) => figuresOf("two servers", [first, second], callers))),
    ]);
  } finally {
    await cluster.stop();
  }
}
