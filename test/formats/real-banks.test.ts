import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFormulaChecker } from "../../src/course/formulas.ts";
import { isError } from "../../src/course/problems.ts";
import { readCourse } from "../../src/course/read.ts";
import { convertSource } from "../../src/formats/convert.ts";
import { openSource } from "../../src/formats/source.ts";
import { sharedFolder } from "../support/shared-data.ts";

interface Expected {
  file: string;
  total: number;
  types: Record<string, number>;
  notes?: { encoding?: string };
}

const NEVER_IMPORTED = /essay|upload|extended|drawing|graphic|hotspot|position|select-?point|ddimageortext/i;

test.skipIf(!sharedFolder)(
  "every real bank is counted as expected, and passes check",
  { timeout: 120_000 },
  async () => {
    const folder = join(sharedFolder!, "data/banks");
    const banks: Expected[] = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
    const formulaProblem = createFormulaChecker();
    const sums = { supported: 0, imported: 0 };
    for (const { file, total, types, notes } of banks) {
      const countOf = (names: RegExp): number =>
        Object.entries(types).reduce((sum, [type, count]) => sum + (names.test(type) ? count : 0), 0);
      // What is not strict Aiken is found too, and mostly read as its author meant.
      const found = total + countOf(/not valid/);
      const supported = /broken/.test(file) ? 0 : found - countOf(NEVER_IMPORTED);
      const source = await openSource(join(folder, file));
      const convert = (): ReturnType<typeof convertSource> =>
        convertSource(source, file, { encoding: notes?.encoding });
      if (supported === 0) {
        expect.soft(convert, file).toThrow(/Nothing in .* could be imported/);
        continue;
      }
      const result = convert();
      const { course, problems } = readCourse(result.files, formulaProblem);
      // Moodle's file of faults also has a question without an ANSWER line, which nobody counted.
      expect.soft(result.found, file).toBe(found + Number(file.endsWith("aiken_errors.txt")));
      expect.soft(problems.filter(isError), file).toEqual([]);
      expect.soft(course.topics.flatMap(({ tasks }) => tasks).length + result.skipped.length, file).toBe(result.found);
      sums.supported += supported;
      sums.imported += Math.min(supported, result.imported);
    }
    expect(sums.imported / sums.supported).toBeGreaterThanOrEqual(0.98);
  },
);
