import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Piscina } from "piscina";
import type { Experiment } from "./experiment.ts";
import type { Report } from "./report/section.ts";

export interface PoolOptions {
  threads?: number;
  onProgress?: (name: string, done: number, total: number) => void;
}

const EXTENSION = extname(import.meta.url);
/** A thread does not inherit the loader that runs TypeScript source. */
const sourceLoader = (): string =>
  `data:text/javascript,import { register } from ${encodeURIComponent(JSON.stringify(import.meta.resolve("tsx/esm/api")))}; register();`;

/** Runs the experiments one after another, each on all cores. */
export async function runExperiments<Options>(
  experiments: Experiment<unknown, unknown, Options>[],
  options: Options,
  { threads = availableParallelism(), onProgress }: PoolOptions,
): Promise<Report["parts"]> {
  const pool = new Piscina({
    filename: new URL(`./worker${EXTENSION}`, import.meta.url).href,
    execArgv: EXTENSION === ".ts" ? ["--import", sourceLoader()] : [],
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    const parts: Report["parts"] = [];
    for (const experiment of experiments) {
      const { name, title } = experiment;
      const jobs = experiment.jobs(options);
      let done = 0;
      onProgress?.(name, done, jobs.length);
      const finished = await Promise.all(
        jobs.map(async (job) => {
          const result: unknown = await pool.run({ name, job });
          onProgress?.(name, ++done, jobs.length);
          return { job, result };
        }),
      );
      parts.push({ name, title, sections: experiment.report(finished, options) });
    }
    return parts;
  } finally {
    await pool.destroy();
  }
}
