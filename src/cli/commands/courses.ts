import type { TutorCommand } from "../command.ts";
import { countUpTo, seedOption } from "../options.ts";

export function addCourseCommands(program: TutorCommand): void {
  program
    .command("init")
    .description("start a course, from a small example")
    .argument("<dir>", "the folder to write it to; nothing in it is overwritten")
    .option("--json", "print the files written as JSON")
    .example("init my-course")
    .action(async (dir, options) => (await import("../init.ts")).init(dir, options));

  program
    .command("import")
    .description("turn another product's files into a course")
    .argument("<source>", "GIFT, Aiken, Moodle XML, QTI, a spreadsheet or OATutor content: a file, folder or archive")
    .option("--out <dir>", "a new or empty folder for the course")
    .option("--into <dir>", "add the questions to this course instead")
    .option("--title <title>", "the course's title")
    .option("--language <tag>", "the course's language, such as de; otherwise it is guessed")
    .option("--encoding <name>", "of text that is not UTF-8, such as windows-1252")
    .option("--json", "print { found, imported, skipped, notes } as JSON")
    .example("import questions.xml --out biology", "import more.gift --into biology")
    .action(async (source, options) => (await import("../import.ts")).runImport(source, options));

  program
    .command("check")
    .summary("find what is wrong with a course")
    .description("find what is wrong with a course; fails on errors, but not on warnings")
    .argument("<dir>", "the folder that holds course.yaml")
    .option("--json", "print the counts and the problems as JSON")
    .option("--keys", "show how each key was read")
    .option("--fix", "write each heading's id into it, so that the id survives any edit")
    .example("check my-course")
    .action(async (dir, options) => (await import("../check.ts")).check(dir, options));

  program
    .command("simulate")
    .summary("try a course on simulated learners")
    .description("try a course on simulated learners: time to finish, where they get stuck, and policies side by side")
    .argument("<course>", "a course folder")
    .option("--learners <count>", "learners in each simulated class", countUpTo(1000), 30)
    .addOption(seedOption)
    .option("--out <dir>", "also write a report with tables and charts; an earlier report there is replaced")
    .option("--json", "print the report's data as JSON")
    .example("simulate my-course --learners 100 --out simulation")
    .action(async (course, options) => (await import("../simulate.ts")).runSimulate(course, options));
}
