import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { madeUpBanks } from "../test/support/banks.ts";
import { scratchFolder } from "../test/support/shared-data.ts";
import type { Figure } from "./figure.ts";

const QUESTIONS = 10_000;

export function measure(): Figure[] {
  return Object.entries(madeUpBanks).map(([format, write]) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "bank"), write(QUESTIONS));
    const command = ["bin/tutorloop.js", "import", join(folder, "bank"), "--out", join(folder, "course"), "--json"];
    const start = performance.now();
    const { imported } = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" }));
    const value = (performance.now() - start) / 1000;
    if (imported !== QUESTIONS) throw new Error(`Only ${imported} questions came in from ${format}.`);
    return { what: `Import 10,000 questions from ${format}`, value, unit: "s", atMost: 5 };
  });
}
