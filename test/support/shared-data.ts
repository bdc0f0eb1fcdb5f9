import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folder that holds others' `data/` and `reference/`. Suites that need it are skipped without it. */
export const sharedFolder = process.env.TUTORLOOP_SHARED;

/** Lasts until the run ends: see scratch-root.ts. */
export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), "tutorloop-"));

/** Unpacks the OATutor algebra content into a scratch folder. */
export function unpackAlgebra(): string {
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", `${sharedFolder}/data/oatutor/elementary-algebra-ch1-4.tar.gz`, "-C", folder]);
  return join(folder, "elementary-algebra-ch1-4");
}
