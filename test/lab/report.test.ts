import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, expect, test } from "vitest";
import { formatCell, tableCsv, tableMarkdown } from "../../src/lab/report/table.ts";
import { writeReport } from "../../src/lab/report/write.ts";
import { launchChromium } from "../support/chromium.ts";

const AWKWARD = '=1+1 <b>"Q&A"</b> | x';
const table = {
  type: "table",
  name: "table",
  title: AWKWARD,
  columns: ["Topic", "Minutes"],
  rows: [
    [AWKWARD, { mean: -1.5, margin: 0.25 }],
    ["b", 3],
  ],
};
const points = [1, 2, 3].map((x) => ({ x, mean: 6 / x, margin: x === 1 ? Number.NaN : 1 }));
const chart = { title: AWKWARD, subtitle: AWKWARD, x: { label: "Across" } };
const curves = { ...chart, type: "curves", name: "curves", y: { label: "Up" }, series: [{ label: AWKWARD, points }] };
const dots = { ...chart, type: "dots", name: "dots", dots: [{ row: AWKWARD, series: "a", mean: 1, margin: 0.5 }] };
const reportOf = (...blocks) => ({
  title: AWKWARD,
  command: "tutorloop lab",
  parts: [{ name: "part", title: "Part", sections: [{ title: "Section", blocks }] }],
});

const dir = await mkdtemp(join(tmpdir(), "tutorloop-report-"));
afterAll(() => rm(dir, { recursive: true }));

test("cells are rounded for reading, and never show a negative zero or NaN", () => {
  expect(formatCell({ mean: 1234.56, margin: 12.3 })).toBe("1,235 ± 12");
  expect(formatCell({ mean: -0.001, margin: 2 })).toBe("0.00 ± 2.00");
  expect(formatCell({ mean: 0.5, margin: Number.NaN })).toBe("0.500");
  expect(formatCell(Number.NaN)).toBe("–");
});

test("text stays text in CSV and Markdown, and numbers stay numbers", () => {
  expect(tableCsv(table)).toBe(`Topic,Minutes,Minutes ±\r\n"'=1+1 <b>""Q&A""</b> | x",-1.5,0.25\r\nb,3,\r\n`);
  expect(tableMarkdown(table)).toContain('=1+1 \\<b>"Q&A"\\</b> \\| x');
});

test("two blocks cannot write one file", async () => {
  await expect(writeReport(reportOf(table, table), dir)).rejects.toThrow("table.csv");
});

test("the report is accessible, says that it is simulation, and its charts stand alone", async () => {
  const files = await writeReport(reportOf(AWKWARD, table, curves, dots), dir);
  expect(files.map((file) => basename(file)).join(" ")).toBe("report.html summary.md table.csv curves.svg dots.svg");
  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext()).newPage();
    await page.goto(pathToFileURL(files[0]).href);
    expect(await page.textContent("h1")).toBe(AWKWARD);
    expect(await page.textContent(".notice")).toContain("simulation");
    expect(await page.locator("b, script, link, img").count()).toBe(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    for (const file of files.slice(3)) {
      await page.goto(pathToFileURL(file).href);
      expect(await page.locator("parsererror").count()).toBe(0);
      expect(await page.textContent("svg > title")).toBe(AWKWARD);
      expect(await readFile(file, "utf8")).not.toContain("NaN");
    }
  } finally {
    await browser.close();
  }
});
