import { expect, it } from "vitest";
import type { LearnerResponse, Step } from "../../src/server/api.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import type { Site } from "../server/site.ts";
import { inspect, useBrowser } from "./browser.ts";
import { openClockedSite } from "./clocked-site.ts";
import { nameOf, solve } from "./cohort.ts";
import { Teacher } from "./teacher.ts";

const open = useBrowser();

const topic = (title: string, times: number, pages: string[]): string =>
  [
    `---\ntitle: ${title}\n---`,
    ...pages.map((page) => `## Example: ${page} {minutes=2}\nThis is how it works.`),
    ...[3, 4, 6, 7, 8, 9].map((n) => `## Check\nWhat is ${n} × ${times}?\n\nAnswer: ${n * times}`),
  ].join("\n\n");

const COURSE = {
  "course.yaml": "title: Times tables\nteaching: { policy: mastery }\n",
  "01-doubling.md": topic("Doubling", 2, ["A history of the sign", "Add it to itself", "Count in pairs"]),
  "02-tripling.md": topic("Tripling", 3, ["Double, then add once more"]),
};
const EFFECTS: Record<string, number> = { "doubling/a-history-of-the-sign": 0, "doubling/count-in-pairs": 0.8 };

async function work(site: Site, name: string): Promise<void> {
  const [pupil, random, known] = [await site.join(name), seededRandom(name), new Set<string>()];
  const responseTo = (step: Step): LearnerResponse => {
    if (step.type === "offer") return { task: step.suggested };
    if (step.type === "page" && random() < (EFFECTS[step.task.id] ?? 0.65)) known.add(step.task.topic);
    if (step.type !== "question") return {};
    return known.has(step.question.topic) ? { answer: solve(step.question.text) } : { skip: true };
  };
  for (let step = await pupil.step(); step.type !== "done"; ) step = (await pupil.respond(step, responseTo(step))).next;
}

it("is too early at first, and then names the page that teaches nothing", { timeout: 120_000 }, async () => {
  const { site, url, passDays } = await openClockedSite(COURSE);
  const [name, value] = (await site.teacher()).cookie.split("=") as [string, string];
  const page = await open("about:blank");
  await page.context().addCookies([{ name, value, url }]);
  await page.goto(`${url}/teach/${site.code}`);
  await new Teacher(page).tab("What the tutor has learned");
  await page.getByText("It is too early to tell").waitFor();

  for (const day of [0, 1, 2]) {
    await Promise.all(Array.from({ length: 10 }, (_, n) => work(site, nameOf(10 * day + n))));
    passDays(1);
  }
  await page.reload();
  const finding = page.getByRole("region", { name: "What to change in the course" }).getByRole("listitem");
  expect(await finding.innerText()).toMatch(/^"A history of the sign" in "Doubling" seems to teach next to nothing/);
  await page.getByRole("figure", { name: "Time as the term goes on" }).waitFor();
  await finding.getByRole("switch", { name: "Pause" }).waitFor();
  await inspect(page, "learned");
  await finding.getByRole("switch", { name: "Pause" }).click();
  await page.getByRole("list", { name: "Pinned and paused pages" }).getByText("A history of the sign").waitFor();
  const steered = page.getByRole("list", { name: "Pinned and paused pages" });
  for (const name of ["Pin", "Use the author’s order", "Freeze learning"]) {
    const within = name === "Pin" ? steered : page;
    await within.getByRole("switch", { name, checked: false }).press("Space");
    await within.getByRole("switch", { name, checked: true }).waitFor();
  }
  expect(await site.school.withClass(site.classId, ({ steering }) => steering)).toEqual({
    frozen: true,
    inOrder: true,
    pages: new Map([["doubling/a-history-of-the-sign", "pinned"]]),
  });
  await inspect(page, "learned-steered");
  await steered.getByRole("switch", { name: "Pin" }).click();
  await steered.waitFor({ state: "detached" });

  const chart = page.getByRole("figure", { name: "Which pages teach" });
  await chart.getByLabel("Topic").selectOption("Tripling");
  await chart.getByText("Show as a table").click();
  expect(await chart.getByRole("row", { name: /^Double, then/ }).innerText()).toMatch(
    /[5-8]\d%.*Teaches · 30 learners/s,
  );
});
