import { bestFirst } from "./best-first/experiment.ts";
import { baselines } from "./comparison/baselines.ts";
import { worlds } from "./comparison/worlds.ts";
import { diagnosis } from "./diagnosis/experiment.ts";
import type { Experiment } from "./experiment.ts";
import { halves } from "./halves/experiment.ts";
import { placement } from "./placement/experiment.ts";
import { planted } from "./planted/experiment.ts";
import { review } from "./review/experiment.ts";
import { rlates } from "./rlates/experiment.ts";

/** In the order of the report. */
export const EXPERIMENTS: Experiment[] = [
  worlds,
  rlates,
  bestFirst,
  diagnosis,
  placement,
  review,
  planted,
  halves,
  baselines,
];
