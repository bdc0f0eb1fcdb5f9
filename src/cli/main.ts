import { Command } from "commander";
import { TutorError } from "../error.ts";

// Each command loads its work only when it runs, so that help is instant.
const program = new Command("tutorloop")
  .description("An adaptive tutor that learns from its own learners.")
  .showHelpAfterError("Add --help to see how to use it.");

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof TutorError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
