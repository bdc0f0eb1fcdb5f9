import type { Browser } from "playwright-core";
import type { Job, Stopwatch } from "./stopwatch.ts";

const PATIENCE_MS = 120_000;

/** The CPU time of Chromium's renderers, from the request until what it shows is drawn. */
export async function timeBrowser(
  watch: Stopwatch,
  browser: Browser,
  site: { url: string; code: string; teacher: object },
): Promise<void> {
  const page = await browser.newPage({ baseURL: site.url });
  page.setDefaultTimeout(PATIENCE_MS);
  const devTools = await browser.newBrowserCDPSession();
  const seconds = new Map<number, number>();
  const clock = async (): Promise<number> => {
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    for (const { id, type, cpuTime } of processInfo) if (type === "renderer") seconds.set(id, cpuTime);
    return 1000 * [...seconds.values()].reduce((sum, spent) => sum + spent);
  };
  const time = (what: string, job: Job, selector: string, act: () => Promise<unknown>): Promise<void> =>
    watch.time(`browser: ${what}`, job, clock, async () => {
      await act();
      await page.locator(selector).first().waitFor();
      await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    });

  await page.goto(`/c/${site.code}`);
  await time("a learner's first screen", "topics", "main .card", async () => {
    await page.getByRole("textbox").fill("Visitor");
    await page.keyboard.press("Enter");
  });
  await time("course map", "topics", "details.folder", () => page.locator('a:has-text("Course map")').click());

  await page.setExtraHTTPHeaders({ ...site.teacher });
  const tabs = {
    "class page": ["", ".heat-grid"],
    questions: ["/questions", "table"],
    assignments: ["/assignments", ':text("Week 0")'],
    gradebook: ["/gradebook", ".grade-table"],
    roster: ["/roster", "ul.people li"],
  } as const;
  for (const [what, [path, selector]] of Object.entries(tabs))
    await time(what, "learners", selector, () => page.goto(`/teach/${site.code}${path}`));
  await page.close();
}
