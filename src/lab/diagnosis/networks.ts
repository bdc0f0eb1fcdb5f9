import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readDiagnosisFile } from "../../course/diagnosis/file.ts";
import { domainOf } from "../../course/diagnosis/roles.ts";
import { TutorError } from "../../error.ts";
import type { Domain } from "../../inference/domain.ts";
import type { NetworkData } from "../../inference/network.ts";

/** The hypotheses of each public network. Its leaves are the findings. */
export const NETWORKS = {
  child: ["Disease"],
  alarm: ["HYPOVOLEMIA", "LVFAILURE", "ANAPHYLAXIS", "PULMEMBOLUS", "INTUBATION", "KINKEDTUBE"],
};

/** Their licence keeps them out of the package. */
export const networkFile = (shared: string, name: string): string =>
  join(shared, "reference", "networks", `${name}.bif`);

export function readNetwork(shared: string, name: keyof typeof NETWORKS): Domain {
  const path = networkFile(shared, name);
  const refuse = (_line: number, message: string): never => {
    throw new TutorError("invalid", `${path}: ${message}`);
  };
  const network = readDiagnosisFile(path, readFileSync(path)) as NetworkData;
  return domainOf(
    network,
    { hypotheses: NETWORKS[name] },
    { report: { error: refuse, warning: refuse }, lineOf: () => 1 },
  )!;
}
