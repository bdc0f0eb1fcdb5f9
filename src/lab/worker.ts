import { EXPERIMENTS } from "./registry.ts";

export default function runJob({ name, job }: { name: string; job: unknown }): unknown {
  return EXPERIMENTS.find((experiment) => experiment.name === name)!.run(job);
}
