import { writeFile } from "node:fs/promises";
import { createProgress } from "../src/cli/progress.ts";
import { baselines } from "../src/lab/comparison/baselines.ts";
import { runExperiments } from "../src/lab/pool.ts";
import type { Table } from "../src/lab/report/section.ts";

const runs = process.argv[2] === undefined ? undefined : Number(process.argv[2]);
const [part] = await runExperiments([baselines], { seed: "1", runs }, { onProgress: createProgress() });
const { rows } = part!.sections[0]!.blocks.at(-1) as Table;
const lines = rows.map((row) => row.map((cell) => JSON.stringify(typeof cell === "number" ? Math.round(cell) : cell)));
await writeFile(
  new URL("../src/lab/comparison/best-settings.json", import.meta.url),
  `[\n${lines.map((line) => `  [${line.join(", ")}]`).join(",\n")}\n]\n`,
);
