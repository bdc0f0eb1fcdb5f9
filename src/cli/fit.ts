import { access, writeFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { TutorError } from "../error.ts";
import { fit, sizeOf } from "../lab/fit/fit.ts";
import { type BadRow, Catalogue, type Log } from "../lab/fit/log.ts";
import { readLog } from "../lab/fit/read-log.ts";
import { accuracySection, detailSections } from "../lab/fit/sections.ts";
import type { Columns } from "../lab/fit/table-log.ts";
import { reportMarkdown } from "../lab/report/markdown.ts";
import type { Report, Section } from "../lab/report/section.ts";
import { makeFolder, writeReport } from "../lab/report/write.ts";

interface Flags extends Columns {
  test?: string;
  predictions?: string;
  model?: string;
  out?: string;
  skipBadRows?: boolean;
  seed: string;
  json?: boolean;
}

type Skipped = BadRow & { file: string };

const MOST_LISTED = 20;

export async function runFit(path: string, flags: Flags): Promise<void> {
  await checkOutputs(path, flags);
  const catalogue = new Catalogue();
  const log = await readLog(path, flags, catalogue);
  const test = flags.test === undefined ? undefined : await readLog(flags.test, flags, catalogue);
  const inFile = (file: string, { badRows }: Log): Skipped[] => badRows.map((row) => ({ file, ...row }));
  const skipped = [...inFile(path, log), ...(test ? inFile(flags.test!, test) : [])];
  reportBadRows(skipped, flags);
  const inBoth = [...(test?.learners.keys() ?? [])].filter((learner) => log.learners.has(learner)).length;
  if (inBoth > 0) console.error(`warning: learners named in both logs: ${inBoth}. Each is tested as someone new.`);

  const result = fit({ title: basename(path), catalogue, log, test, seed: flags.seed });
  if (flags.predictions !== undefined) {
    const lines = Array.from(result.predictions, (chance) => (Number.isNaN(chance) ? "\n" : `${chance}\n`));
    await save(flags.predictions, lines.join(""));
  }
  if (flags.model !== undefined) {
    const { modelFileOf } = await import("../lab/fit/model.ts");
    await save(flags.model, `${JSON.stringify(modelFileOf(result))}\n`);
  }
  const report = (sections: Section[]): Report => ({
    title: `The learner model on ${basename(path)}`,
    command: ["tutorloop", ...process.argv.slice(2).map(shellWord)].join(" "),
    source: {
      notice: `Every figure here comes from the answers in the log.${skipped[0] ? ` Bad rows left out: ${skipped.length}.` : ""}`,
      stamp: "Logged answers",
    },
    parts: [{ name: "fit", title: "Results", sections: [accuracySection(result), ...sections] }],
  });
  const files = flags.out === undefined ? [] : await writeReport(report(detailSections(result)), flags.out);
  if (files[0]) console.error(`Wrote ${files.length} files. Open ${files[0]}`);
  const sizes = { training: sizeOf(result.training), test: sizeOf(result.tested) };
  const json = { ...result.scores, plainTracing: result.plainScores, ...sizes, skipped, files };
  console.log(flags.json ? JSON.stringify(json) : reportMarkdown(report([])).trimEnd());
}

/** Before the work, so that a bad path costs neither waiting nor a log. */
async function checkOutputs(path: string, { test, predictions, model, out }: Flags): Promise<void> {
  if (predictions !== undefined && test === undefined)
    throw new TutorError("invalid", "--predictions holds a line for each row of a test log. Name one with --test.");
  if (out !== undefined) await makeFolder(out);
  const taken = [resolve(path), resolve(test ?? path)];
  for (const file of [predictions, model].filter((file) => file !== undefined)) {
    if (taken.includes(resolve(file)))
      throw new TutorError("invalid", `${file} is named twice, and would be overwritten. Choose another name.`);
    taken.push(resolve(file));
    await access(dirname(file)).catch(cannotWrite(file));
  }
}

function reportBadRows(rows: Skipped[], { skipBadRows }: Flags): void {
  if (rows.length === 0) return;
  const lines = rows.map(({ file, line, message }) => `${file}, line ${line}: ${message}`);
  const advice = `Bad rows: ${rows.length}. Mend them, or add --skip-bad-rows to list them all and go on without them.`;
  if (!skipBadRows) throw new TutorError("invalid", [advice, ...lines.slice(0, MOST_LISTED)].join("\n"));
  console.error([`warning: bad rows left out: ${rows.length}.`, ...lines].join("\n"));
}

const save = (file: string, text: string): Promise<void> => writeFile(file, text).catch(cannotWrite(file));

const cannotWrite =
  (file: string) =>
  (error: Error): never => {
    throw new TutorError("invalid", `Cannot write ${file}: ${error.message}. Give a file in a folder that exists.`);
  };

const shellWord = (word: string): string => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
