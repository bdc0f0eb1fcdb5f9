import { fileURLToPath } from "node:url";
import { quantile } from "../../src/lab/statistics.ts";
import { openStore } from "../../src/store/store.ts";
import type { RunningServer } from "../../test/support/server.ts";
import { scratchFolder } from "../../test/support/shared-data.ts";
import { algebraCourse } from "../algebra.ts";
import type { Figure } from "../figure.ts";
import type { Caller } from "./load.ts";
import { type Rate, rateOf, serving } from "./meter.ts";
import { simulate } from "./simulated.ts";

const BASELINE = ["--import", "tsx", fileURLToPath(new URL("baseline-server.ts", import.meta.url))];
const LEARNERS = 300;
const WARM_UP = 15_000;
const REQUESTS = 6000;
const ROUNDS = 5;

const median = (rates: Rate[], key: keyof Rate): number =>
  quantile(
    rates.map((rate) => rate[key]),
    0.5,
  );

/** The two take turns, so a slow spell of the machine or its disk falls on both. */
export async function measure(): Promise<Figure[]> {
  const data = scratchFolder();
  const learners = await simulate(await openStore(data), {
    course: await algebraCourse(),
    learners: LEARNERS,
    steps: 0,
  });
  const posters = learners.map(
    (_, id): Caller =>
      (connection) =>
        connection.post(`/answers/${id}`, "token", { answer: "42" }),
  );
  const [steps, posts]: [Rate[], Rate[]] = [[], []];
  const race = async (tutor: RunningServer, baseline: RunningServer): Promise<void> => {
    await rateOf([tutor], learners, WARM_UP);
    await rateOf([baseline], posters, REQUESTS);
    while (steps.length < ROUNDS) {
      steps.push(await rateOf([tutor], learners, REQUESTS));
      posts.push(await rateOf([baseline], posters, REQUESTS));
    }
  };
  await serving(data, (tutor) => serving(scratchFolder(), (baseline) => race(tutor, baseline), BASELINE));
  const [ours, theirs] = [median(steps, "perSecond"), median(posts, "perSecond")];
  return [
    { what: "whole steps on algebra, through HTTP", value: ours, unit: "a second" },
    { what: "  the server's CPU for each", value: median(steps, "microseconds"), unit: "µs" },
    { what: "the baseline: one read and one durable insert", value: theirs, unit: "a second" },
    { what: "  the server's CPU for each", value: median(posts, "microseconds"), unit: "µs" },
    { what: "whole steps over the baseline", value: ours / theirs, unit: "×", atLeast: 1 },
  ];
}
