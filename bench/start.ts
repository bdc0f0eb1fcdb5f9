import { execFileSync } from "node:child_process";
import { startServer } from "../test/support/server.ts";
import { scratchFolder } from "../test/support/shared-data.ts";
import { algebraCourse } from "./algebra.ts";
import { type Figure, medianMs } from "./figure.ts";

const BUILT = ["bin/tutorloop.js"];

/** Whole runs of the built command. The server starts on empty data, so it also publishes the course. */
export async function measure(): Promise<Figure[]> {
  const course = await algebraCourse();
  const run = (...words: string[]): Promise<number> =>
    medianMs(5, () => execFileSync(process.execPath, [...BUILT, ...words]));
  const ready = await medianMs(5, async () => {
    const server = await startServer({ courses: [course], data: scratchFolder(), command: BUILT });
    await server.kill();
  });
  return [
    { what: "algebra loaded and the server ready", value: ready, unit: "ms", atMost: 2000 },
    { what: "check on algebra", value: await run("check", course), unit: "ms", atMost: 1000 },
    { what: "--help", value: await run("--help"), unit: "ms", atMost: 100 },
  ];
}
