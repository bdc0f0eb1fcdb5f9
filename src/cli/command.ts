import { Command } from "commander";

export class TutorCommand extends Command {
  override createCommand(name?: string): TutorCommand {
    return new TutorCommand(name).helpCommand(false);
  }

  /** Each line is what follows `tutorloop`. They end the help, and follow any mistake in the command line. */
  example(...lines: string[]): this {
    const text = `\nExample:\n${lines.map((line) => `  tutorloop ${line}`).join("\n")}`;
    return this.addHelpText("after", text).showHelpAfterError(`${text}\n\nAdd --help to see how to use it.`);
  }
}
