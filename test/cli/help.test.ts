import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { fullName, parseLine, withSubcommands } from "../support/command.ts";

const commands = withSubcommands(createProgram()).map((command) => [fullName(command), command] as const);

test.each(commands)("%s explains itself, with an example that it accepts", (name, command) => {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = help.split("\nExample:\n")[1]!.trim().split(/\n +/);
  for (const example of examples) expect(`${parseLine(example)} `).toContain(`${name} `);
  expect(command.description()).not.toBe("");
  expect([...command.options, ...command.registeredArguments].filter(({ description }) => !description)).toEqual([]);
});

test("an example with a wrong option or a missing argument is caught", () => {
  expect(() => parseLine("tutorloop check my-course --fixes")).toThrow("unknown option");
  expect(() => parseLine("tutorloop class create")).toThrow("missing required argument");
});
