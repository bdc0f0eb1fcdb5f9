import type { Section } from "./report/section.ts";

export interface LabOptions {
  /** Every job's seed must be made from this one. */
  seed: string;
  /** In place of the experiment's own number of runs. */
  runs?: number;
}

export interface Finished<Job, Result> {
  job: Job;
  result: Result;
}

/**
 * Jobs and results cross threads, so both are plain data. A result depends on its job alone, and so not on the number
 * of cores. Jobs start in order; those of 10 ms to a few seconds share the cores best.
 */
export interface Experiment<Job = unknown, Result = unknown, Options = LabOptions> {
  /** As typed after `tutorloop lab`. */
  name: string;
  title: string;
  /** It runs only when it is asked for by name. */
  onRequest?: true;
  jobs(options: Options): Job[];
  run(job: Job): Result;
  /** `finished` is in the order of the jobs. */
  report(finished: Finished<Job, Result>[], options: Options): Section[];
}
