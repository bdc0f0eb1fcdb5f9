import { TutorError } from "../../error.ts";
import { FileError } from "../../files/file-error.ts";
import type { Domain } from "../../inference/domain.ts";
import { expertOn } from "../../inference/expert.ts";
import type { DiagnosisSettings } from "../course.ts";
import { missingFileAdvice } from "../figures.ts";
import { mediaPath } from "../media.ts";
import { quote } from "../problems.ts";
import type { Source } from "../prose.ts";
import { FORMAT_ADVICE, isDiagnosisFile, MAX_DIAGNOSIS_MEGABYTES, readDiagnosisFile } from "./file.ts";
import { domainOf, type FrontMatter } from "./roles.ts";

const NETWORK_SETTINGS = ["hypotheses", "findings", "wording"] as const;

/** The domain that a topic's front matter describes, if it has one and it is sound. */
export function readDiagnosis(
  settings: DiagnosisSettings,
  lineOf: FrontMatter["lineOf"],
  source: Source,
): Domain | undefined {
  const { file, report, library } = source;
  function needless(keys: readonly (keyof DiagnosisSettings)[], reason: string): void {
    for (const key of keys)
      if (settings[key]) report.warning(lineOf(key), `"${key}" has no effect, as ${reason}. Remove it.`);
  }
  const { diagnosis: address, causes } = settings;
  if (address === undefined) return void needless(["causes", ...NETWORK_SETTINGS], 'this topic has no "diagnosis:"');

  const path = mediaPath(file, address);
  const bytes = library.files.get(path);
  if (!isDiagnosisFile(path))
    return void report.error(lineOf("diagnosis"), `${quote(address)} is not a table or a network. ${FORMAT_ADVICE}`);
  if (!bytes)
    return void report.error(
      lineOf("diagnosis"),
      `${quote(address)} is not in the course's folder, or is over ${MAX_DIAGNOSIS_MEGABYTES} MB. ${missingFileAdvice(address, source)}`,
    );

  library.diagnosisFiles.add(path);
  const inFile = library.reportOn(path);
  try {
    const content = readDiagnosisFile(path, bytes, causes, inFile.warning);
    if ("source" in content) needless(NETWORK_SETTINGS, "a table names its own causes and findings");
    else needless(["causes"], "a network says itself how its causes combine");
    const domain = "source" in content ? content : domainOf(content, settings, { report, lineOf });
    // Refuses now what would be too large to teach.
    if (domain) expertOn(domain);
    return domain;
  } catch (error) {
    if (!(error instanceof TutorError)) throw error;
    return void inFile.error(error instanceof FileError ? error.line : 1, error.message);
  }
}
