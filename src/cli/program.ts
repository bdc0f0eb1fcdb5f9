import { readFileSync } from "node:fs";
import { TutorCommand } from "./command.ts";
import { addClassCommands } from "./commands/classes.ts";
import { addCourseCommands } from "./commands/courses.ts";
import { addServingCommands } from "./commands/serving.ts";
import { addStudyCommands } from "./commands/studies.ts";
import { choosePlace } from "./options.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** Each command loads its work only when it runs, so that help is instant. */
export function createProgram(): TutorCommand {
  const program = new TutorCommand("tutorloop")
    .description("An adaptive tutor that learns from its own learners.")
    .version(version)
    .helpCommand(false)
    .example("demo", "init my-course", "serve my-course")
    .hook("preAction", (_program, command) => choosePlace(command));
  addCourseCommands(program.commandsGroup("Write a course:"));
  addServingCommands(program.commandsGroup("Run a server:"));
  addClassCommands(program.commandsGroup("Teach a class:"));
  addStudyCommands(program.commandsGroup("Study the methods:"));
  // Commander's own stops at the first word.
  program
    .commandsGroup("Get help:")
    .command("help")
    .description("show how to use a command")
    .argument("[command...]", "its name")
    .example("help export grades")
    .action((words: string[]) => void createProgram().parse([...words, "--help"], { from: "user" }));
  return program;
}
