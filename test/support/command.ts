import type { Command } from "commander";
import { createProgram } from "../../src/cli/program.ts";

export const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];

/** Such as `tutorloop export grades`. */
export const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

/** Reads a shell line as the command would, and runs nothing. Gives the command's full name, or throws its refusal. */
export function parseLine(line: string): string {
  const words = (line.replace(/ [#>] .*/, "").match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
  const program = createProgram();
  let reached = "";
  for (const command of withSubcommands(program)) {
    command.exitOverride().configureOutput({ writeErr: () => {} });
    if (command.commands.length > 0) continue;
    command.action(() => {
      reached = fullName(command);
    });
  }
  program.parse(words.slice(1), { from: "user" });
  return reached;
}
