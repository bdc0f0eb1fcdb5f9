import { expect, it, onTestFinished, vi } from "vitest";
import { gradeOf } from "../lti/platform/index.ts";
import { DRILLS, Linked } from "../lti/services/linked.ts";
import { TEACHER } from "../server/site.ts";
import { inspect, useBrowser } from "./browser.ts";

const open = useBrowser();

it("tells a teacher that grades failed and why, resends them, and syncs the roster", async () => {
  const linked = await Linked.open(DRILLS);
  const { site, lms, course } = linked;
  await linked.learner(4);
  await linked.run();
  const late = await linked.learner(2);
  lms.faults = [{ on: /scores/, status: 503 }];
  await linked.run();
  const url = await site.app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => site.app.server.closeAllConnections());

  const page = await open(`${url}/teach/${site.code}`);
  await page.getByLabel("Name").fill(TEACHER.name);
  await page.getByLabel("Password").fill(TEACHER.password);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "See what failed" }).click();
  await page.getByText("The LMS is not working at the moment. (HTTP 503)").waitFor();
  await page.getByText("Each learner’s grade").click();
  course.enrol("learner", { name: "Newcomer" });
  await page.getByRole("button", { name: "Sync roster" }).click();
  await page.locator("summary", { hasText: "Not in yet" }).click();
  await page.getByText("Newcomer").waitFor();
  await inspect(page, "lms-tab");

  lms.faults = [];
  await page.getByRole("button", { name: "Try again now" }).click();
  // The server's own runner sends it.
  await vi.waitFor(() => expect(gradeOf(linked.column, late)).toBe(5), 20_000);
});
