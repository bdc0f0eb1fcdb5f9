import { Command, Option } from "commander";
import { TutorError } from "../error.ts";
import { DatabaseUnavailable } from "../store/database.ts";
import {
  choosePlace,
  classOption,
  countUpTo,
  databaseOption,
  dataOption,
  hostOption,
  logLevelOption,
  portOption,
  readPort,
  readProxies,
  seedOption,
  targetOption,
} from "./options.ts";

// Each command loads its work only when it runs, so that help is instant.
const program = new Command("tutorloop")
  .description("An adaptive tutor that learns from its own learners.")
  .showHelpAfterError("Add --help to see how to use it.")
  .hook("preAction", (_program, command) => choosePlace(command));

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
  .addHelpText("after", "\nExample:\n  tutorloop import moodle-questions.xml --out courses/biology")
  .action(async (source, options) => (await import("./import.ts")).runImport(source, options));

program
  .command("demo")
  .description("serve the sample courses")
  .addOption(portOption)
  .addOption(hostOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop demo --port 8080")
  .action(async (options) => (await import("./serve.ts")).runDemo(options));

program
  .command("serve")
  .description("serve every class")
  .argument("[courses...]", "course folders: each is published if it has changed, and gets a class if it has none")
  .option("--watch", "publish each folder again whenever it is saved")
  .option("--overwrite", "at the start, publish each folder even over what was published or undone in the browser")
  .option("--public-url <url>", "the address at which people and an LMS reach this server, if it is behind a proxy")
  .option("--trust-proxy <addresses>", "believe X-Forwarded-* from these: loopback, or such as 10.0.0.5", readProxies)
  .option("--metrics-port <number>", "serve Prometheus metrics on this port", readPort)
  .option("--metrics-host <address>", "where to serve them (default: 127.0.0.1)")
  .addOption(logLevelOption)
  .addOption(portOption)
  .addOption(hostOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop serve courses/algebra --host 0.0.0.0 --port 8080")
  .action(async (courses, options) => (await import("./serve.ts")).runServe(courses, options));

program
  .command("class")
  .description("manage classes")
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
  .addHelpText("after", '\nExample:\n  tutorloop class create courses/algebra --name "Period 3"')
  .action(async (course, options) => (await import("./class-create.ts")).runClassCreate(course, options));

program
  .command("password")
  .description("manage staff passwords")
  .command("reset")
  .description("print a one-time link with which someone chooses a new password")
  .argument("<name>", "the name that they sign in with")
  .option("--url <address>", "where the server is reached", "http://127.0.0.1:3000")
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { name, link, expiresAt } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop password reset admin --url https://tutor.example.org")
  .action(async (name, options) => (await import("./password.ts")).runPasswordReset(name, options));

program
  .command("lti")
  .description("manage the link with an LMS")
  .command("rotate-key")
  .description("sign with a new key from now on; running servers follow at once")
  .option("--revoke", "withdraw the earlier keys now, as after a leak; else they stay published for a week")
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { kid } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop lti rotate-key")
  .action(async (options) => (await import("./lti.ts")).runKeyRotation(options));

program
  .command("backup")
  .description("write all the data to one checked file, even while it is being served")
  .argument("<file>", "a new file, which only you will be able to read")
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { file, classes, events } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop backup backups/monday.db.gz --data .tutorloop")
  .action(async (file, options) => (await import("./backup.ts")).runBackup(file, options));

program
  .command("restore")
  .description("fill a new data folder or an empty PostgreSQL database from a backup of either")
  .argument("<file>", "a file that backup wrote")
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { file, classes, events } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop restore backups/monday.db.gz --data restored")
  .action(async (file, options) => (await import("./backup.ts")).runRestore(file, options));

program
  .command("move")
  .description("copy everything in a data folder to an empty PostgreSQL database; stop its server first")
  .addOption(dataOption)
  .addOption(targetOption)
  .option("--json", "print { rows, tables } as JSON")
  .addHelpText(
    "after",
    "\nExample:\n  tutorloop move --data .tutorloop --database postgres://tutorloop@localhost/tutorloop",
  )
  .action(async (options) => (await import("./move.ts")).runMove(options));

program
  .command("report")
  .description("print what a class's teacher should look at: wrong keys, stuck learners, weak pages and more")
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { findings: [{ kind, id, message }] } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop report --class KX4M-7TRW")
  .action(async (options) => (await import("./report.ts")).runReport(options));

const exporting = program.command("export").description("print a class's records, or write a course for Moodle");

exporting
  .command("moodle")
  .description("write a course's questions as Moodle XML, and warn of what Moodle cannot hold")
  .argument("<course>", "a course folder")
  .requiredOption("--out <file>", "the XML file to write")
  .option("--force", "replace the file if it exists")
  .option("--json", "print { count, warnings } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop export moodle my-course --out questions.xml")
  .action(async (course, options) => (await import("./export-moodle.ts")).runExportMoodle(course, options));

exporting
  .command("events")
  .description("print the class's log as JSON Lines")
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop export events --class KX4M-7TRW > events.jsonl")
  .action(async (options) => (await import("./export.ts")).runExportEvents(options));

exporting
  .command("research")
  .description("print the log with fresh pseudonyms, and no names, typed text or clock times")
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop export research --class KX4M-7TRW > research.jsonl")
  .action(async (options) => (await import("./export.ts")).runExportResearch(options));

exporting
  .command("grades")
  .description("print the gradebook as CSV")
  .addOption(
    new Option("--format <layout>", "whose import it is for").choices(["plain", "moodle", "canvas"]).default("plain"),
  )
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop export grades --class KX4M-7TRW > grades.csv")
  .action(async (options) => (await import("./export.ts")).runExportGrades(options));

exporting
  .command("model")
  .description("print what the class has taught the tutor as JSON, for another class's --warm-start")
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .addHelpText("after", "\nExample:\n  tutorloop export model --class KX4M-7TRW > model.json")
  .action(async (options) => (await import("./export.ts")).runExportModel(options));

exporting
  .command("groups")
  .description("describe the groups that Q-learning teaches apart")
  .addOption(classOption)
  .addOption(dataOption)
  .addOption(databaseOption)
  .option("--json", "print { groups } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop export groups --class KX4M-7TRW")
  .action(async (options) => (await import("./export.ts")).runExportGroups(options));

program
  .command("init")
  .description("start a course, from a small example")
  .argument("<dir>", "the folder to write it to; nothing in it is overwritten")
  .option("--json", "print the files written as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop init my-course")
  .action(async (dir, options) => (await import("./init.ts")).init(dir, options));

program
  .command("check")
  .description("find what is wrong with a course; fails on errors, but not on warnings")
  .argument("<dir>", "the folder that holds course.yaml")
  .option("--json", "print the counts and the problems as JSON")
  .option("--keys", "show how each key was read")
  .option("--fix", "write each heading's id into it, so that the id survives any edit")
  .addHelpText("after", "\nExample:\n  tutorloop check my-course")
  .action(async (dir, options) => (await import("./check.ts")).check(dir, options));

program
  .command("simulate")
  .description("try a course on simulated learners: time to finish, where they get stuck, and policies side by side")
  .argument("<course>", "a course folder")
  .option("--learners <count>", "learners in each simulated class", countUpTo(1000), 30)
  .addOption(seedOption)
  .option("--out <dir>", "also write a report with tables and charts; an earlier report there is replaced")
  .option("--json", "print the report's data as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop simulate my-course --learners 100 --out simulation")
  .action(async (course, options) => (await import("./simulate.ts")).runSimulate(course, options));

program
  .command("lab")
  .description("compare ways of teaching on simulated learners, and write a report with tables and charts")
  .argument("[name]", "one experiment, such as worlds (default: all)")
  .requiredOption("--out <dir>", "the folder for the report; an earlier report in it is replaced")
  .addOption(seedOption)
  .option("--runs <count>", "runs of each setting: fewer are quicker, and more are surer", countUpTo(1000))
  .option("--json", "print the report's data as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop lab worlds --out lab-report")
  .action(async (name, options) => (await import("./lab.ts")).runLab(name, options));

program
  .command("fit")
  .description("learn from a log of real answers, and measure how well the tutor predicts learners it has not seen")
  .argument(
    "<log>",
    "CSV or xlsx with the columns learner, item, skill and correct, or an event export; may be gzipped",
  )
  .option("--test <log>", "the log to measure on (default: a fifth of the learners are held out)")
  .option("--predictions <file>", "write a line for each test row, holding its chance of being right")
  .option("--model <file>", "write the model, for class create --warm-start")
  .option("--out <dir>", "write a report: calibration, and estimates for each skill and item")
  .option("--learner <column>", "who answered", "learner")
  .option("--item <column>", "the question", "item")
  .option("--skill <column>", "its topic", "skill")
  .option("--correct <column>", "1 or 0, true or false, right or wrong", "correct")
  .option("--order <column>", "a number or time to sort each learner's rows by (default: as they stand)")
  .option("--skip-bad-rows", "list bad rows and go on without them, in place of stopping")
  .addOption(seedOption)
  .option("--json", "print { auc, logLoss, calibrationError, plainTracing, … } as JSON")
  .addHelpText("after", "\nExample:\n  tutorloop fit answers.csv --learner user_id --model model.json --out report")
  .action(async (log, options) => (await import("./fit.ts")).runFit(log, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof DatabaseUnavailable) console.error(`error: The database is not available: ${error.message}`);
  else if (error instanceof TutorError) console.error(`error: ${error.message}`);
  else throw error;
  process.exitCode = 1;
}
