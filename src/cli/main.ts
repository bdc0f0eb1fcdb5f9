import { TutorError } from "../error.ts";
import { DatabaseUnavailable } from "../store/database.ts";
import { createProgram } from "./program.ts";

function inWords(error: unknown): string {
  if (error instanceof TutorError) return error.message;
  if (error instanceof DatabaseUnavailable)
    return `The database is not available: ${error.message}\nCheck that it is running and has space, and try again.`;
  if (error instanceof Error && "syscall" in error && "path" in error)
    return `${error.message}. Check that path, its permissions and the space on its disk.`;
  throw error;
}

try {
  await createProgram().parseAsync();
} catch (error) {
  console.error(`error: ${inWords(error)}`);
  process.exitCode = 1;
}
