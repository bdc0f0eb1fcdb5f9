import { EXPERIMENTS } from "./registry.ts";
import { simulation } from "./simulate/simulation.ts";

const RUNNERS: { name: string; run(job: unknown): unknown }[] = [...EXPERIMENTS, simulation];

export default function runJob({ name, job }: { name: string; job: unknown }): unknown {
  return RUNNERS.find((runner) => runner.name === name)!.run(job);
}
