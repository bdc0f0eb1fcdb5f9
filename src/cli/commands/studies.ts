import type { TutorCommand } from "../command.ts";
import { countUpTo, seedOption } from "../options.ts";

export function addStudyCommands(program: TutorCommand): void {
  program
    .command("lab")
    .summary("compare ways of teaching, in simulation")
    .description("compare ways of teaching on simulated learners, and write a report with tables and charts")
    .argument("[name]", "one experiment, such as worlds (default: all)")
    .requiredOption("--out <dir>", "the folder for the report; an earlier report in it is replaced")
    .addOption(seedOption)
    .option("--runs <count>", "runs of each setting: fewer are quicker, and more are surer", countUpTo(1000))
    .option("--json", "print the report's data as JSON")
    .example("lab worlds --out lab-report")
    .action(async (name, options) => (await import("../lab.ts")).runLab(name, options));

  program
    .command("fit")
    .summary("learn from a log of real answers")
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
    .example("fit answers.csv --learner user_id --model model.json --out report")
    .action(async (log, options) => (await import("../fit.ts")).runFit(log, options));
}
