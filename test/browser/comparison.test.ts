import { expect, it } from "vitest";
import { judge } from "../../src/teaching/judge.ts";
import { advance } from "../../src/teaching/loop.ts";
import { viewStep } from "../../src/teaching/present.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { responseTo, SUMS } from "../server/course.ts";
import { type Site, TEACHER } from "../server/site.ts";
import { inspect, useBrowser } from "./browser.ts";
import { openClockedSite } from "./clocked-site.ts";

const open = useBrowser();

/** Each step takes a minute, and some learners never start. */
function teach({ school, classId }: Site): Promise<void> {
  const random = seededRandom("comparison");
  return school.withClass(classId, async (state, trx) => {
    const { syllabus } = state.room;
    for (const { learner } of [...state.members.values()].slice(4)) {
      for (let at = school.now(); learner.step!.move.type !== "done"; at += 60_000) {
        const response = responseTo(viewStep(syllabus, learner.step!), random() < 0.9);
        await state.record(
          trx,
          advance(state.room, learner, judge(syllabus, learner.step!, response, { locale: "en", at })),
        );
      }
    }
  });
}

it("splits a class, says that it is too early, names the quicker half, and keeps it", async () => {
  const { site, url, passDays } = await openClockedSite(SUMS);
  await site.teacher();
  for (let count = 0; count < 80; count++) await site.join(`Learner ${count}`);
  const page = await open(`${url}/teach/${site.code}/comparison`);
  const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).last().click();
  await page.getByLabel("Name").fill(TEACHER.name);
  await page.getByLabel("Password").fill(TEACHER.password);
  await page.keyboard.press("Enter");
  await page.getByText("With 80 learners, a real difference of").waitFor();
  await press("Split the class");
  await page.getByLabel("First half").selectOption("Every page");
  await page.getByLabel("Second half").selectOption("Adaptive");
  await page.getByLabel("Measure for").selectOption("1 week");
  await inspect(page, "comparison-start");
  await press("Split the class");
  await page.getByRole("heading", { name: "Too early to tell: 0 of 7 days have passed." }).waitFor();

  await teach(site);
  passDays(7);
  await page.reload();
  await page.getByRole("heading", { name: /^“Adaptive” did better than “Every page”.* less time/ }).waitFor();
  await inspect(page, "comparison");
  await press("End the split");
  expect(await page.getByLabel("Teach everyone by").inputValue()).toBe("1");
  await press("End the split");
  await page.getByText("the whole class is taught by “Adaptive”").waitFor();
});
