import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { Author } from "./author.ts";
import { inspect } from "./browser.ts";

type Rows = Record<string, string>[];

const GROUPS: Record<string, RegExp> = {
  Grades: /^(Assignments|Gradebook|Exams)/,
  Answers: /^(Reported|Timeline|Open answers)/,
  "Set-up": /^(Roster|Settings)/,
};

/** A teacher at a class's page. */
export class Teacher extends Author {
  /** Waits until it is open, as the tab before it may have fields of the same names. */
  async tab(name: string): Promise<void> {
    const nav = this.page.getByRole("navigation", { name: "Class", exact: true });
    const group = Object.keys(GROUPS).find((group) => GROUPS[group]!.test(name)) ?? "Insights";
    const link = nav.locator(".pills").getByRole("link", { name });
    if (!(await link.isVisible())) await nav.locator(".tabs").getByRole("link", { name: group }).click();
    await link.click();
    await link.and(this.page.locator("[aria-current=page]")).waitFor();
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(fields)) await this.page.getByLabel(label, { exact: true }).fill(value);
  }

  /** Waits for the text, and then inspects the screen. */
  async see(text: string | RegExp, screen: string): Promise<void> {
    await this.page.getByText(text).first().waitFor();
    await inspect(this.page, `term-${screen}`);
  }

  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.getByText(name).click()]);
    return readFileSync(await file.path(), "utf8");
  }

  async table(name: string): Promise<Rows> {
    return Papa.parse<Rows[number]>(await this.download(name), { header: true, skipEmptyLines: true }).data;
  }

  /** Runs of like grades, in order of name, as `COUNT × GRADE`. */
  async grades(): Promise<string[]> {
    const grades = (await this.table("Download grades")).map(({ grade }) => grade);
    const starts = grades.flatMap((grade, i) => (grade === grades[i - 1] ? [] : i));
    return starts.map((start, i) => `${(starts[i + 1] ?? grades.length) - start} × ${grades[start]}`);
  }
}
