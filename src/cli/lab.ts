import { TutorError } from "../error.ts";
import type { LabOptions } from "../lab/experiment.ts";
import { runExperiments } from "../lab/pool.ts";
import { EXPERIMENTS } from "../lab/registry.ts";
import { makeFolder, writeReport } from "../lab/report/write.ts";
import { createProgress } from "./progress.ts";

interface Flags extends LabOptions {
  out: string;
  json?: boolean;
}

export async function runLab(name: string | undefined, { out, json, seed, runs }: Flags): Promise<void> {
  const chosen = EXPERIMENTS.filter((each) => (name === undefined ? !each.onRequest : each.name === name));
  if (chosen.length === 0) {
    const names = EXPERIMENTS.map((each) => each.name).join(", ");
    throw new TutorError("invalid", `There is no experiment "${name}". Use: ${names}.`);
  }
  await makeFolder(out);
  const parts = await runExperiments(chosen, { seed, runs }, { onProgress: createProgress() });
  const command = ["tutorloop lab", name, `--out DIR --seed ${seed}`, runs && `--runs ${runs}`]
    .filter(Boolean)
    .join(" ");
  const report = { title: "The tutorloop lab", command, parts };
  const files = await writeReport(report, out);
  console.log(
    json ? JSON.stringify({ simulation: true, ...report, files }) : `Wrote ${files.length} files. Open ${files[0]}`,
  );
}
