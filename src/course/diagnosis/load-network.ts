import { readFile, stat } from "node:fs/promises";
import { TutorError } from "../../error.ts";
import { FileError, MEGABYTE, overLimit } from "../../files/file-error.ts";
import { compileNetwork } from "../../inference/compile.ts";
import type { CauseTable } from "../../inference/domain.ts";
import type { Network } from "../../inference/network.ts";
import { tableNetwork } from "../../inference/table-network.ts";
import { FORMAT_ADVICE, isDiagnosisFile, MAX_DIAGNOSIS_MEGABYTES, readDiagnosisFile } from "./file.ts";

/** A network file, or a table, whose causes and findings are then variables that are `present` or `absent`. */
export async function loadNetwork(path: string, { causes }: { causes?: CauseTable["causes"] } = {}): Promise<Network> {
  if (!isDiagnosisFile(path)) throw new TutorError("invalid", `${path} is not a table or a network. ${FORMAT_ADVICE}`);
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isFile()) throw new TutorError("not-found", `There is no file ${path}. Check the path.`);
  try {
    if (entry.size > MAX_DIAGNOSIS_MEGABYTES * MEGABYTE) throw overLimit(MAX_DIAGNOSIS_MEGABYTES);
    const content = readDiagnosisFile(path, await readFile(path), causes);
    return "source" in content ? tableNetwork(content, content.source) : compileNetwork(content);
  } catch (error) {
    throw error instanceof FileError ? new TutorError(error.code, `${path}:${error.line}: ${error.message}`) : error;
  }
}
