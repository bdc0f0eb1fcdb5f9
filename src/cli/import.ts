import { importCourse } from "../formats/import.ts";

export async function runImport(source: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const report = await importCourse(source, out);
  if (json) return console.log(JSON.stringify(report));
  console.log(`Imported ${report.imported} of ${report.found} problems into ${out}.`);
  for (const { name, reason } of report.skipped) console.log(`  Skipped ${name}: ${reason}`);
  console.log(`To teach it: tutorloop serve ${out}`);
}
