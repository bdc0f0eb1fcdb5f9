import { cpus } from "node:os";
import enterScratchRoot from "../test/support/scratch-root.ts";
import type { Figure } from "./figure.ts";

// `npm run bench` runs them all, and `npm run bench -- NAME…` some.
const BENCHMARKS = [
  "fit",
  "step",
  "start",
  "first-screen",
  "lab",
  "exam",
  "diagnosis",
  "diagnosis-server",
  "inference",
  "placement",
  "search",
  "import",
  "republish",
  "editing",
  "regrade",
  "gradebook",
  "insights",
  "erase",
  "comparison",
  "capacity",
  "bystander",
  "faults",
  "lti",
  "sizes",
];

process.on("exit", enterScratchRoot());
const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  const figures: Figure[] = await (await import(`./${name}.ts`)).measure();
  for (const { what, value, unit, atMost, atLeast } of figures) {
    const missed = value > (atMost ?? value) || value < (atLeast ?? value);
    const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
    console.log(
      `${what.padEnd(60)} ${`${Number(value.toPrecision(3))} ${unit}`.padStart(16)}  ${target}${missed ? "  MISSED" : ""}`,
    );
    if (missed) process.exitCode = 1;
  }
}
