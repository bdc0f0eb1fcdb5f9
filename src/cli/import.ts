import { importCourse } from "../formats/import.ts";

export async function runImport(source: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const report = await importCourse(source, out);
  const lines = [
    `Imported ${report.imported} of ${report.found} problems into ${out}.`,
    ...report.skipped.map(({ name, reason }) => `  Skipped ${name}: ${reason}`),
    `To teach it: tutorloop serve ${out}`,
  ];
  console.log(json ? JSON.stringify(report) : lines.join("\n"));
}
