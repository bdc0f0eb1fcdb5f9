import { Command } from "commander";
import { TutorError } from "../error.ts";

// Each command loads its work only when it runs, so that help is instant.
const program = new Command("tutorloop")
  .description("An adaptive tutor that learns from its own learners.")
  .showHelpAfterError("Add --help to see how to use it.");

program
  .command("import")
  .description("turn another product's files into a course")
  .argument("<source>", "OATutor content: a folder that holds content-pool, or its .tar.gz")
  .requiredOption("--out <dir>", "a new or empty folder for the course")
  .option("--json", "print { found, imported, skipped } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop import OATutor-Content --out courses/algebra")
  .action(async (source, options) => (await import("./import.ts")).runImport(source, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof TutorError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
