import { Option } from "commander";
import type { TutorCommand } from "../command.ts";
import { classOption, databaseOption, dataOption } from "../options.ts";

export function addClassCommands(program: TutorCommand): void {
  const classes = program
    .command("class")
    .description("open a class, or list them all")
    .example("class create my-course", "class list");

  classes
    .command("create")
    .description("open a class that learners join by its code")
    .argument("<course>", "a course folder; it is published if it has changed")
    .option("--name <name>", "the class's name (default: the course's title)")
    .option("--policy <name>", "how to teach this class, in place of the course's own policy")
    .option("--groups <by>", "Q-learning's groups: learned, or intake questions with commas between")
    .option(
      "--warm-start <from>",
      "simulated, a class's code, a model file, or none (default: simulated under q-learning)",
    )
    .addOption(dataOption)
    .addOption(databaseOption)
    .option("--json", "print { code } as JSON")
    .example('class create my-course --name "Period 3"')
    .action(async (course, options) => (await import("../class-create.ts")).runClassCreate(course, options));

  classes
    .command("list")
    .description("print each class's join code and name")
    .addOption(dataOption)
    .addOption(databaseOption)
    .option("--json", "print { classes: [{ code, name, course, simulated }] } as JSON")
    .example("class list")
    .action(async (options) => (await import("../class-list.ts")).runClassList(options));

  program
    .command("report")
    .summary("print what a teacher should look at")
    .description("print what a class's teacher should look at: wrong keys, stuck learners, weak pages and more")
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .option("--json", "print { findings: [{ kind, id, message }] } as JSON")
    .example("report --class KX4M-7TRW")
    .action(async (options) => (await import("../report.ts")).runReport(options));

  const exporting = program
    .command("export")
    .description("print a class's records, or write a course for Moodle")
    .example("export grades --class KX4M-7TRW > grades.csv", "export moodle my-course --out questions.xml");

  exporting
    .command("moodle")
    .description("write a course's questions as Moodle XML, and warn of what Moodle cannot hold")
    .argument("<course>", "a course folder")
    .requiredOption("--out <file>", "the XML file to write")
    .option("--force", "replace the file if it exists")
    .option("--json", "print { count, warnings } as JSON")
    .example("export moodle my-course --out questions.xml")
    .action(async (course, options) => (await import("../export-moodle.ts")).runExportMoodle(course, options));

  exporting
    .command("events")
    .description("print the class's log as JSON Lines")
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .example("export events --class KX4M-7TRW > events.jsonl")
    .action(async (options) => (await import("../export.ts")).runExportEvents(options));

  exporting
    .command("research")
    .description("print the log with fresh pseudonyms, and no names, typed text or clock times")
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .example("export research --class KX4M-7TRW > research.jsonl")
    .action(async (options) => (await import("../export.ts")).runExportResearch(options));

  exporting
    .command("grades")
    .description("print the gradebook as CSV")
    .addOption(
      new Option("--format <layout>", "whose import it is for").choices(["plain", "moodle", "canvas"]).default("plain"),
    )
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .example("export grades --class KX4M-7TRW > grades.csv")
    .action(async (options) => (await import("../export.ts")).runExportGrades(options));

  exporting
    .command("model")
    .description("print what the class has taught the tutor as JSON, for another class's --warm-start")
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .example("export model --class KX4M-7TRW > model.json")
    .action(async (options) => (await import("../export.ts")).runExportModel(options));

  exporting
    .command("groups")
    .description("describe the groups that Q-learning teaches apart")
    .addOption(classOption)
    .addOption(dataOption)
    .addOption(databaseOption)
    .option("--json", "print { groups } as JSON")
    .example("export groups --class KX4M-7TRW")
    .action(async (options) => (await import("../export.ts")).runExportGroups(options));
}
