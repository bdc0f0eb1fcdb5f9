import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder } from "../../test/server/course.ts";
import { writeCourse } from "./course.ts";
import { fillClass } from "./pupils.ts";
import { childrensCpu, JOBS, type Job, type Size, type Stopwatch } from "./stopwatch.ts";

/** Runs the built command. Leaves a class of simulated learners in `data`, and returns its code. */
export async function timeCommands(watch: Stopwatch, size: Size, course: string, data: string): Promise<string> {
  const run = (what: string, job: Job, ...words: string[]): Promise<string> =>
    watch.time(`command: ${what}`, job, childrensCpu, () =>
      execFileSync(process.execPath, ["bin/tutorloop.js", ...what.split(" "), ...words], {
        encoding: "utf8",
        stdio: "pipe",
        maxBuffer: Number.POSITIVE_INFINITY,
      }),
    );
  const bank = join(scratchFolder(), "bank.xml");
  await run("check", "topics", course);
  await run("export moodle", "topics", course, "--out", bank);
  await run("import", "topics", bank, "--out", join(scratchFolder(), "imported"));
  await run("simulate", "sample", writeCourse(JOBS.sample(size)), "--learners", "1");
  const { code } = JSON.parse(await run("class create", "topics", course, "--data", data, "--json"));
  await fillClass(data, code, size.learners);
  for (const what of ["report", "export events", "export research"])
    await run(what, "learners", "--class", code, "--data", data);
  await run("export grades", "cells", "--class", code, "--data", data);
  return code;
}
