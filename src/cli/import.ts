import { TutorError } from "../error.ts";
import { NothingImported } from "../formats/convert.ts";
import { importCourse } from "../formats/import.ts";
import type { ImportOptions, ImportReport } from "../formats/import-types.ts";
import { plain } from "./plain.ts";

type Options = Omit<ImportOptions, "onProgress"> & { out?: string; into?: string; json?: boolean };

const PROGRESS_STEP = 1000;

const asJson = ({ found, imported, skipped, notes }: ImportReport): string =>
  JSON.stringify({ found, imported, skipped, ...(notes.length > 0 && { notes }) });

export async function runImport(source: string, { out, into, json, ...options }: Options): Promise<void> {
  const dir = out ?? into;
  if (!dir || (out && into))
    throw new TutorError("invalid", "Give --out DIR for a new course, or --into DIR to add to one, but not both.");
  let shown = 0;
  const onProgress = (done: number, found: number): void => {
    if (found < PROGRESS_STEP || (done < found && done - shown < PROGRESS_STEP)) return;
    shown = done;
    console.error(`Converted ${done} of ${found} questions`);
  };
  console.error(`Reading ${source}`);
  const report = await importCourse(source, dir, { ...options, add: !out, onProgress }).catch((error) => {
    if (json && error instanceof NothingImported) console.log(asJson(error.report));
    throw error;
  });
  const repeated = report.skipped.filter((skip) => skip.repeated).length;
  const what = report.formats.includes("OATutor") ? "problems" : `questions (${report.formats.join(", ")})`;
  const lines = [
    `Imported ${report.imported} of ${report.found} ${what} into ${dir}.`,
    ...(repeated > 0
      ? [
          `  The course already has ${repeated} of them${out ? ", as a quiz and its bank hold the same questions" : ""}.`,
        ]
      : []),
    ...report.skipped
      .filter((skip) => !skip.repeated)
      .map(({ name, reason, file, line }) => `  Skipped ${name}${line ? ` (${file}:${line})` : ""}: ${reason}`),
    ...report.notes.map((note) => `  Note: ${note}`),
    `To teach it: tutorloop serve ${dir}`,
  ];
  console.log(json ? asJson(report) : lines.map(plain).join("\n"));
}
