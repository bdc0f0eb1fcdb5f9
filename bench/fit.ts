import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Scores } from "../src/lab/fit/scores.ts";
import { scratchFolder, sharedFolder } from "../test/support/shared-data.ts";
import type { Figure } from "./figure.ts";

const BIN = fileURLToPath(new URL("../bin/tutorloop.js", import.meta.url));
const PRINT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const LEAST_AUC = { assist2009: 0.783, assist2015: 0.731, "spanish-part": 0.858 };

const filesOf = (name: string): string[] =>
  ["train", "test"].map((part) => `${sharedFolder}/data/logs/${name}.${part}.csv.gz`);

/** The whole command, from starting Node to its exit. */
function run([log, test]: string[]): Scores & { plainTracing: Scores; seconds: number; megabytes: number } {
  const start = performance.now();
  const words = ["--import", PRINT_MEMORY, BIN, "fit", log!, "--test", test!, "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1024 };
}

/** The same rows, each by ten learners. */
function tenfold(file: string): string {
  const [header, ...rows] = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  const copies = Array.from({ length: 10 }, (_, copy) => rows.map((row) => `${copy}-${row}`).join("\n"));
  const path = join(scratchFolder(), "log.csv");
  writeFileSync(path, [header, ...copies].join("\n"));
  return path;
}

export async function measure(): Promise<Figure[]> {
  const accuracy = Object.entries(LEAST_AUC).flatMap(([name, atLeast]): Figure[] => {
    const { auc, calibrationError, plainTracing } = run(filesOf(name));
    return [
      { what: `${name}: AUC`, value: auc!, unit: "", atLeast },
      { what: `${name}: AUC of plain knowledge tracing`, value: plainTracing.auc!, unit: "" },
      { what: `${name}: calibration error`, value: calibrationError, unit: "", atMost: 0.02 },
    ];
  });
  const usual = run(filesOf("assist2009"));
  const large = run(filesOf("assist2009").map(tenfold));
  return [
    ...accuracy,
    { what: "the whole command on assist2009", value: usual.seconds, unit: "s", atMost: 3 },
    { what: "its peak memory", value: usual.megabytes, unit: "MB" },
    { what: "time at ten times the size", value: large.seconds / usual.seconds, unit: "times", atMost: 11 },
    { what: "memory at ten times the size", value: large.megabytes / usual.megabytes, unit: "times", atMost: 11 },
  ];
}
